"""Passwords, PINs and tokens: what is strong enough, and how each is stored."""

import hashlib
import secrets
import threading
import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from classroom.errors import ClassroomError

MIN_PASSWORD = 10
MIN_PIN, MAX_PIN = 4, 12
_FAVOURITE_PINS = {"1004", "1122", "1314", "2000", "2580", "5201314", "112233", "123321", "147258", "520520"}
_FAVOURITE_PASSWORDS = {"password12", "password123", "password1234", "qwertyuiop", "1q2w3e4r5t", "1qaz2wsx3edc"}

# Argon2id at OWASP's settings, two at a time: a class that logs in together must not exhaust a laptop's memory.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_HASHING = threading.Semaphore(2)


def hash_password(password: str) -> str:
    plain = _normal(password).lower()
    if len(plain) < MIN_PASSWORD:
        raise ClassroomError("A password needs at least {count} characters.", count=MIN_PASSWORD)
    if plain in _FAVOURITE_PASSWORDS or _is_pattern(plain):
        raise ClassroomError("That password is too easy to guess. A few unrelated words make a good one.")
    return hash_secret(password)


def hash_pin(pin: str) -> str:
    digits = _normal(pin)
    if not (digits.isascii() and digits.isdigit() and MIN_PIN <= len(digits) <= MAX_PIN):
        raise ClassroomError("A PIN has {least} to {most} digits.", least=MIN_PIN, most=MAX_PIN)
    if digits in _FAVOURITE_PINS or _is_pattern(digits):
        raise ClassroomError("That PIN is too easy to guess. Avoid runs and repeats, such as 1234 or 1111.")
    return hash_secret(pin)


def hash_secret(secret: str) -> str:
    with _HASHING:
        return _HASHER.hash(_normal(secret))


def matches(secret_hash: str | None, secret: str) -> bool:
    if secret_hash is None:
        # Spend the same time as for a real account, so that the delay does not tell which usernames exist.
        hash_secret(secret)
        return False
    try:
        with _HASHING:
            return _HASHER.verify(secret_hash, _normal(secret))
    except VerifyMismatchError:
        return False


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _normal(secret: str) -> str:
    # A Chinese keyboard may type full-width digits and letters, and a phone may add a space.
    return unicodedata.normalize("NFKC", secret).strip()


def _is_pattern(text: str) -> bool:
    run = "0123456789" * 3
    return text in run or text in run[::-1] or text in (text + text)[1:-1]
