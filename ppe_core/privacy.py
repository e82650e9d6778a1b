"""Turns off the libraries' telemetry and run-time installs. They read these settings once, on import."""

import os

for name, value in {
    "GRADIO_ANALYTICS_ENABLED": "False",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "OPENVINO_TELEMETRY_OPTOUT": "1",
    "YOLO_AUTOINSTALL": "0",
    "YOLO_OFFLINE": "1",
}.items():
    os.environ.setdefault(name, value)
