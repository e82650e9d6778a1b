"""One module per label format. `folder.read_folder` tells them apart."""
