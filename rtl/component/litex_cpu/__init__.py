from .core import Tandem

__all__ = ["Tandem"]
