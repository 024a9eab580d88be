"""The Discord application. Its modules are not public: use the `card-dealer` program."""
