"""The Gradio app, installed as `ppe_demo`."""
