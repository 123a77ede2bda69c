"""One algorithm a file. The provider loads every file here, and takes the class that has the file's name."""
