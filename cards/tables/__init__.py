"""Tables: the people around a game. Not public: only their saved form is kept stable."""
