"""Starts the app on a Hugging Face Space, where `ppe deploy` puts this file as `app.py`."""

import os

if __name__ == "__main__":
    gpu = None
    if os.environ.get("SPACES_ZERO_GPU", "").lower() in ("1", "t", "true"):
        import spaces  # before torch, which it patches

        gpu = spaces.GPU

    from ppe_demo.app import launch_space

    launch_space(gpu)
