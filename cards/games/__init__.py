"""The games that tables play. Not public: only their saved form is kept stable."""
