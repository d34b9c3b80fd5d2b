"""How this installation is set up. Each field can be given as an environment variable: `CLASSROOM_` and its name."""

import os
from functools import cache
from pathlib import Path

import platformdirs
from pydantic import Field, HttpUrl, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

DEMO_FOLDER = "demo"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CLASSROOM_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: platformdirs.user_data_path("voice-classroom", appauthor=False))
    """The data folder."""
    database_url: str | None = None
    """PostgreSQL, in place of the SQLite file in the data folder."""
    broker_url: str | None = None
    """Redis. With it, `classroom worker` scores the attempts, in place of the local pool."""
    workers: int = Field(default_factory=lambda: min(max((os.cpu_count() or 1) // 2, 2), 4), ge=1, le=64)
    """The size of the local pool."""
    public_url: HttpUrl | None = None
    """The address under which a reverse proxy offers this server."""
    certificate: Path | None = None
    """The school's own certificate chain for phones on the network, in PEM."""
    certificate_key: Path | None = None
    demo: bool = False
    """The data folder holds the simulated school."""

    def folder(self, name: str = "") -> Path:
        """A folder inside the data folder, made on first use. Only this user may enter the data folder."""
        home = self.home.expanduser().absolute()
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        (home / name).mkdir(mode=0o700, parents=True, exist_ok=True)
        return home / name


@cache
def get_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"CLASSROOM_{str(first['loc'][0]).upper()}: {first['msg']}.") from error


def use_demo_folder() -> None:
    """Point this process and its children at the simulated school, which shares no folder or database with a real one."""
    os.environ.update(
        CLASSROOM_HOME=str(get_settings().folder(DEMO_FOLDER)),
        CLASSROOM_DEMO="1",
        CLASSROOM_DATABASE_URL="",
        CLASSROOM_BROKER_URL="",
    )
    get_settings.cache_clear()
