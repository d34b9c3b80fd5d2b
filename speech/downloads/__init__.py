"""Pretrained models: which there are, where they are kept, and how they get there."""

from speech.downloads.catalogue import MODELS, Model, is_installed, model_folder, models_home

__all__ = ["MODELS", "Model", "is_installed", "model_folder", "models_home"]
