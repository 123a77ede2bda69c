"""Model files, and running them over tiles with ONNX Runtime."""
