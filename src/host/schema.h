// The database's tables.
#pragma once

#include "database.h"

// As database_open, but the tables are of this format: it makes them, or upgrades them.
Database schema_open(Scores scores, DatabaseUse use, Problems *problems);
