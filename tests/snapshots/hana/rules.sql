-- client info APPLICATION=airflow-dq

-- client info APPLICATIONSOURCE=quality

-- client info APPLICATIONACTION=check

SET TRANSACTION LOCK WAIT TIMEOUT 600000;

SELECT schema_name FROM sys.schemas;

CREATE SCHEMA "DQ";

-- client info APPLICATION=airflow-dq

-- client info APPLICATIONSOURCE=quality

-- client info APPLICATIONACTION=check

-- autocommit off

SELECT "LOCK_NAME" FROM "DQ"."DQ_LOCKS" WHERE "LOCK_NAME" = 'dq.dq_store' FOR UPDATE NOWAIT;

SELECT table_name FROM sys.tables WHERE schema_name = 'DQ' AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name FROM sys.views WHERE schema_name = 'DQ' AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY';

CREATE COLUMN TABLE "DQ"."DQ_STORE" ("FORMAT_VERSION" BIGINT);

CREATE COLUMN TABLE "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION" BIGINT, "NAME" NVARCHAR(300), "LOGGED_AT" TIMESTAMP);

SELECT "DQ_STORE_MIGRATIONS"."NAME"
FROM "DQ"."DQ_STORE_MIGRATIONS";

CREATE COLUMN TABLE "DQ"."DQ_STORE_OBJECTS" ("KIND" NVARCHAR(300), "OBJECT_SCHEMA" NVARCHAR(300), "OBJECT_NAME" NVARCHAR(300), "SCHEMA_NAME" NVARCHAR(300), "TABLE_NAME" NVARCHAR(300), "LOGGED_AT" TIMESTAMP);

SELECT "DQ_STORE_OBJECTS"."KIND", "DQ_STORE_OBJECTS"."OBJECT_SCHEMA", "DQ_STORE_OBJECTS"."OBJECT_NAME", "DQ_STORE_OBJECTS"."SCHEMA_NAME", "DQ_STORE_OBJECTS"."TABLE_NAME", "DQ_STORE_OBJECTS"."LOGGED_AT"
FROM "DQ"."DQ_STORE_OBJECTS"
WHERE "DQ_STORE_OBJECTS"."KIND" IN ('errors', 'holds', 'held view', 'event log', 'statuses', 'change log', 'preview log', 'row digests', 'undo log');

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'register the per-table objects', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'give the tables a replica identity', TIMESTAMP '2024-01-03 12:00:00');

CREATE COLUMN TABLE "DQ"."DQ_HISTORY_ZONES" ("SCHEMA_NAME" NVARCHAR(300), "TABLE_NAME" NVARCHAR(300), "LOAD_NUMBER" BIGINT, "DAY_ZONE" NVARCHAR(300), "CLOCK_ZONE" NVARCHAR(300));

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'record the zones of history targets', TIMESTAMP '2024-01-03 12:00:00');

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_HISTORY_LOAD_LOG', UPPER('DQ_HISTORY_LOAD_LOG')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_HISTORY_LOAD_LOG', UPPER('DQ_HISTORY_LOAD_LOG')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_HISTORY_LOAD_LOG', UPPER('DQ_HISTORY_LOAD_LOG')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_HISTORY_LOAD_LOG') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_HISTORY_LOAD_LOG') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_HISTORY_LOAD_LOG') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_HISTORY_LOADS', UPPER('DQ_HISTORY_LOADS')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_HISTORY_LOADS', UPPER('DQ_HISTORY_LOADS')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_HISTORY_LOADS', UPPER('DQ_HISTORY_LOADS')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_HISTORY_LOADS') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_HISTORY_LOADS') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_HISTORY_LOADS') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'record what started each history load', TIMESTAMP '2024-01-03 12:00:00');

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_RULE_RESULT_LOG', UPPER('DQ_RULE_RESULT_LOG')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_RULE_RESULT_LOG', UPPER('DQ_RULE_RESULT_LOG')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_RULE_RESULT_LOG', UPPER('DQ_RULE_RESULT_LOG')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_RULE_RESULT_LOG') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_RULE_RESULT_LOG') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_RULE_RESULT_LOG') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_MEASUREMENT_LOG', UPPER('DQ_MEASUREMENT_LOG')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_MEASUREMENT_LOG', UPPER('DQ_MEASUREMENT_LOG')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_MEASUREMENT_LOG', UPPER('DQ_MEASUREMENT_LOG')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_MEASUREMENT_LOG') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_MEASUREMENT_LOG') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_MEASUREMENT_LOG') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_RULE_RESULTS', UPPER('DQ_RULE_RESULTS')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_RULE_RESULTS', UPPER('DQ_RULE_RESULTS')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_RULE_RESULTS', UPPER('DQ_RULE_RESULTS')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_RULE_RESULTS') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_RULE_RESULTS') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_RULE_RESULTS') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_MEASUREMENTS', UPPER('DQ_MEASUREMENTS')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_MEASUREMENTS', UPPER('DQ_MEASUREMENTS')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_MEASUREMENTS', UPPER('DQ_MEASUREMENTS')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_MEASUREMENTS') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_MEASUREMENTS') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_MEASUREMENTS') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'add owners and tags to the results of rules', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'add sources and late rows to the results of rules', TIMESTAMP '2024-01-03 12:00:00');

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_CLEANING_LOG', UPPER('DQ_CLEANING_LOG')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_CLEANING_LOG', UPPER('DQ_CLEANING_LOG')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_CLEANING_LOG', UPPER('DQ_CLEANING_LOG')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_CLEANING_LOG') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_CLEANING_LOG') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_CLEANING_LOG') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_CLEANING_SAMPLE_LOG', UPPER('DQ_CLEANING_SAMPLE_LOG')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_CLEANING_SAMPLE_LOG', UPPER('DQ_CLEANING_SAMPLE_LOG')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_CLEANING_SAMPLE_LOG', UPPER('DQ_CLEANING_SAMPLE_LOG')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_CLEANING_SAMPLE_LOG') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_CLEANING_SAMPLE_LOG') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_CLEANING_SAMPLE_LOG') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_CLEANINGS', UPPER('DQ_CLEANINGS')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_CLEANINGS', UPPER('DQ_CLEANINGS')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_CLEANINGS', UPPER('DQ_CLEANINGS')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_CLEANINGS') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_CLEANINGS') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_CLEANINGS') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_CLEANING_SAMPLES', UPPER('DQ_CLEANING_SAMPLES')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_CLEANING_SAMPLES', UPPER('DQ_CLEANING_SAMPLES')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_CLEANING_SAMPLES', UPPER('DQ_CLEANING_SAMPLES')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_CLEANING_SAMPLES') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_CLEANING_SAMPLES') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_CLEANING_SAMPLES') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'tie cleanings to their previews, and explain skipped cells', TIMESTAMP '2024-01-03 12:00:00');

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_CLEANING_RESULTS', UPPER('DQ_CLEANING_RESULTS')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_CLEANING_RESULTS', UPPER('DQ_CLEANING_RESULTS')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_CLEANING_RESULTS', UPPER('DQ_CLEANING_RESULTS')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_CLEANING_RESULTS') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_CLEANING_RESULTS') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_CLEANING_RESULTS') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_PROFILED_TABLES', UPPER('DQ_PROFILED_TABLES')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_PROFILED_TABLES', UPPER('DQ_PROFILED_TABLES')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_PROFILED_TABLES', UPPER('DQ_PROFILED_TABLES')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_PROFILED_TABLES') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_PROFILED_TABLES') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_PROFILED_TABLES') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'show only the last try''s results', TIMESTAMP '2024-01-03 12:00:00');

CREATE COLUMN TABLE "DQ"."DQ_TASK_CLAIM_LOG" ("SCHEMA_NAME" NVARCHAR(300), "TABLE_NAME" NVARCHAR(300), "TASK" NVARCHAR(2000), "CLAIM" NCLOB, "LOGGED_AT" TIMESTAMP);

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'name the task and the rule of each error', TIMESTAMP '2024-01-03 12:00:00');

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_RULES', UPPER('DQ_RULES')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_RULES', UPPER('DQ_RULES')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_RULES', UPPER('DQ_RULES')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_RULES') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_RULES') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_RULES') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'record the columns that users added to dq_rules', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'add the fields of table rules to dq_rules', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'add owners and tags to dq_rules', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'add groups to holds and revokers to waivers', TIMESTAMP '2024-01-03 12:00:00');

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_DATE_SCAN_LOG', UPPER('DQ_DATE_SCAN_LOG')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_DATE_SCAN_LOG', UPPER('DQ_DATE_SCAN_LOG')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_DATE_SCAN_LOG', UPPER('DQ_DATE_SCAN_LOG')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_DATE_SCAN_LOG') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_DATE_SCAN_LOG') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_DATE_SCAN_LOG') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_DATE_LATEST_SCANS', UPPER('DQ_DATE_LATEST_SCANS')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_DATE_LATEST_SCANS', UPPER('DQ_DATE_LATEST_SCANS')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_DATE_LATEST_SCANS', UPPER('DQ_DATE_LATEST_SCANS')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_DATE_LATEST_SCANS') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_DATE_LATEST_SCANS') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_DATE_LATEST_SCANS') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_DATE_COLUMNS', UPPER('DQ_DATE_COLUMNS')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_DATE_COLUMNS', UPPER('DQ_DATE_COLUMNS')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_DATE_COLUMNS', UPPER('DQ_DATE_COLUMNS')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_DATE_COLUMNS') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_DATE_COLUMNS') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_DATE_COLUMNS') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'count the rows that a NULL expression changes', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "DQ"."DQ_STORE" ("FORMAT_VERSION") VALUES (2);

-- rollback

CREATE COLUMN TABLE "DQ"."DQ_RUN_LOG" ("DQ_RUN_ID" NVARCHAR(300), "JOB" NVARCHAR(300), "SCHEMA_NAME" NVARCHAR(300), "TABLE_NAME" NVARCHAR(300), "DAG_ID" NVARCHAR(300), "TASK_ID" NVARCHAR(300), "RUN_ID" NVARCHAR(300), "MAP_INDEX" BIGINT, "TRY_NUMBER" BIGINT, "LOGICAL_DATE" TIMESTAMP, "WINDOW_START" TIMESTAMP, "WINDOW_END" TIMESTAMP, "STARTED_AT" TIMESTAMP, "DURATION_SECONDS" DOUBLE, "OUTCOME" NVARCHAR(300), "MESSAGE" NVARCHAR(2000), "RESULT" NCLOB, "LOGGED_AT" TIMESTAMP);

CREATE VIEW "DQ"."DQ_RUNS" AS
SELECT "DQ_RUN_LOG"."DQ_RUN_ID", "DQ_RUN_LOG"."JOB", "DQ_RUN_LOG"."SCHEMA_NAME", "DQ_RUN_LOG"."TABLE_NAME", "DQ_RUN_LOG"."DAG_ID", "DQ_RUN_LOG"."TASK_ID", "DQ_RUN_LOG"."RUN_ID", "DQ_RUN_LOG"."MAP_INDEX", "DQ_RUN_LOG"."TRY_NUMBER", "DQ_RUN_LOG"."LOGICAL_DATE", "DQ_RUN_LOG"."WINDOW_START", "DQ_RUN_LOG"."WINDOW_END", "DQ_RUN_LOG"."STARTED_AT", "DQ_RUN_LOG"."DURATION_SECONDS", "DQ_RUN_LOG"."OUTCOME", "DQ_RUN_LOG"."MESSAGE", "DQ_RUN_LOG"."RESULT", "DQ_RUN_LOG"."LOGGED_AT"
FROM "DQ"."DQ_RUN_LOG" JOIN (SELECT "DQ_RUN_LOG"."DQ_RUN_ID" AS "DQ_RUN_ID", max("DQ_RUN_LOG"."LOGGED_AT") AS "LOGGED_AT"
FROM "DQ"."DQ_RUN_LOG" GROUP BY "DQ_RUN_LOG"."DQ_RUN_ID") AS "DQ_NEWEST" ON "DQ_RUN_LOG"."DQ_RUN_ID" = "DQ_NEWEST"."DQ_RUN_ID" AND "DQ_RUN_LOG"."LOGGED_AT" = "DQ_NEWEST"."LOGGED_AT";

INSERT INTO "DQ"."DQ_RUN_LOG" ("DQ_RUN_ID", "JOB", "SCHEMA_NAME", "TABLE_NAME", "DAG_ID", "TASK_ID", "RUN_ID", "MAP_INDEX", "TRY_NUMBER", "LOGICAL_DATE", "WINDOW_START", "WINDOW_END", "STARTED_AT", "DURATION_SECONDS", "OUTCOME", "MESSAGE", "RESULT", "LOGGED_AT") VALUES ('run-1', 'rules', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'SALES' AND table_name IN ('feed', UPPER('feed')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'SALES' AND view_name IN ('feed', UPPER('feed')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'SALES' AND synonym_name IN ('feed', UPPER('feed')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'SALES' AND UPPER(table_name) = UPPER('feed') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'SALES' AND UPPER(view_name) = UPPER('feed') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'SALES' AND UPPER(synonym_name) = UPPER('feed') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.table_columns WHERE schema_name = 'SALES' AND table_name = 'FEED'
UNION ALL SELECT view_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.view_columns WHERE schema_name = 'SALES' AND view_name = 'FEED'
ORDER BY 1, 2;

SELECT constraint_name, column_name FROM sys.constraints
WHERE schema_name = 'SALES' AND table_name = 'FEED' AND is_unique_key = 'TRUE';

CREATE COLUMN TABLE "DQ"."DQ_RULES" ("ID" NVARCHAR(300), "TABLE" NVARCHAR(300), "COLUMN" NVARCHAR(300), "DESCRIPTION" NVARCHAR(2000), "CODE" NVARCHAR(300), "SEVERITY" NVARCHAR(300), "ACTIVE" BOOLEAN, "WHERE" NCLOB, "VIOLATED_WHEN" NCLOB, "CHECK" NVARCHAR(300), "NEGATE" BOOLEAN, "OP" NVARCHAR(300), "VALUE" NCLOB, "OTHER_COLUMN" NVARCHAR(300), "QUERY" NCLOB, "MIN" NVARCHAR(300), "MAX" NVARCHAR(300), "PATTERN" NCLOB, "IGNORE_CASE" BOOLEAN, "VALUES" NCLOB, "FORMAT" NVARCHAR(300), "LIBRARY" NVARCHAR(300), "COLUMNS" NVARCHAR(2000), "SQL" NCLOB, "MAX_AGE" NVARCHAR(300), "GROUP_BY" NVARCHAR(2000), "EQUALS_QUERY" NCLOB, "EQUALS_CONN_ID" NVARCHAR(300), "TOLERANCE" NVARCHAR(300), "ANOMALY" NVARCHAR(300), "SENSITIVITY" NVARCHAR(300), "REF_TABLE" NVARCHAR(300), "REF_COLUMNS" NVARCHAR(2000), "MAX_FAILED_RATE" NVARCHAR(300), "MAX_FAILED_ROWS" NVARCHAR(300), "OWNER" NVARCHAR(300), "TAGS" NVARCHAR(2000));

CREATE COLUMN TABLE "DQ"."DQ_RULE_RESULT_LOG" ("DQ_RUN_ID" NVARCHAR(300), "SCHEMA_NAME" NVARCHAR(300), "TABLE_NAME" NVARCHAR(300), "RULE_ID" NVARCHAR(300), "COLUMN_NAME" NVARCHAR(300), "CODE" NVARCHAR(300), "SEVERITY" NVARCHAR(300), "DESCRIPTION" NVARCHAR(2000), "RULE_TEXT" NCLOB, "ROWS_CHECKED" BIGINT, "ROWS_PASSED" BIGINT, "ROWS_FAILED" BIGINT, "ROWS_WAIVED" BIGINT, "LOGGED_AT" TIMESTAMP, "OWNER" NVARCHAR(300), "TAGS" NVARCHAR(2000), "RULE_SOURCE" NVARCHAR(2000), "ROWS_LATE_FAILED" BIGINT);

CREATE VIEW "DQ"."DQ_RULE_RESULTS" AS
SELECT "DQ_LATEST"."DQ_RUN_ID", "DQ_LATEST"."SCHEMA_NAME", "DQ_LATEST"."TABLE_NAME", "DQ_LATEST"."RULE_ID", "DQ_LATEST"."COLUMN_NAME", "DQ_LATEST"."CODE", "DQ_LATEST"."SEVERITY", "DQ_LATEST"."DESCRIPTION", "DQ_LATEST"."RULE_TEXT", "DQ_LATEST"."ROWS_CHECKED", "DQ_LATEST"."ROWS_PASSED", "DQ_LATEST"."ROWS_FAILED", "DQ_LATEST"."ROWS_WAIVED", "DQ_LATEST"."LOGGED_AT", "DQ_LATEST"."OWNER", "DQ_LATEST"."TAGS", "DQ_LATEST"."RULE_SOURCE", "DQ_LATEST"."ROWS_LATE_FAILED"
FROM (SELECT "DQ_RULE_RESULT_LOG"."DQ_RUN_ID" AS "DQ_RUN_ID", "DQ_RULE_RESULT_LOG"."SCHEMA_NAME" AS "SCHEMA_NAME", "DQ_RULE_RESULT_LOG"."TABLE_NAME" AS "TABLE_NAME", "DQ_RULE_RESULT_LOG"."RULE_ID" AS "RULE_ID", "DQ_RULE_RESULT_LOG"."COLUMN_NAME" AS "COLUMN_NAME", "DQ_RULE_RESULT_LOG"."CODE" AS "CODE", "DQ_RULE_RESULT_LOG"."SEVERITY" AS "SEVERITY", "DQ_RULE_RESULT_LOG"."DESCRIPTION" AS "DESCRIPTION", "DQ_RULE_RESULT_LOG"."RULE_TEXT" AS "RULE_TEXT", "DQ_RULE_RESULT_LOG"."ROWS_CHECKED" AS "ROWS_CHECKED", "DQ_RULE_RESULT_LOG"."ROWS_PASSED" AS "ROWS_PASSED", "DQ_RULE_RESULT_LOG"."ROWS_FAILED" AS "ROWS_FAILED", "DQ_RULE_RESULT_LOG"."ROWS_WAIVED" AS "ROWS_WAIVED", "DQ_RULE_RESULT_LOG"."LOGGED_AT" AS "LOGGED_AT", "DQ_RULE_RESULT_LOG"."OWNER" AS "OWNER", "DQ_RULE_RESULT_LOG"."TAGS" AS "TAGS", "DQ_RULE_RESULT_LOG"."RULE_SOURCE" AS "RULE_SOURCE", "DQ_RULE_RESULT_LOG"."ROWS_LATE_FAILED" AS "ROWS_LATE_FAILED"
FROM "DQ"."DQ_RULE_RESULT_LOG" JOIN (SELECT "DQ_RULE_RESULT_LOG"."DQ_RUN_ID" AS "DQ_RUN_ID", max("DQ_RULE_RESULT_LOG"."LOGGED_AT") AS "LOGGED_AT"
FROM "DQ"."DQ_RULE_RESULT_LOG" GROUP BY "DQ_RULE_RESULT_LOG"."DQ_RUN_ID") AS "DQ_NEWEST" ON "DQ_RULE_RESULT_LOG"."DQ_RUN_ID" = "DQ_NEWEST"."DQ_RUN_ID" AND "DQ_RULE_RESULT_LOG"."LOGGED_AT" = "DQ_NEWEST"."LOGGED_AT") AS "DQ_LATEST" LEFT OUTER JOIN (SELECT "DQ_RUN_LOG"."DQ_RUN_ID" AS "DQ_RUN_ID", max("DQ_RUN_LOG"."STARTED_AT") AS "DQ_STARTED"
FROM "DQ"."DQ_RUN_LOG" GROUP BY "DQ_RUN_LOG"."DQ_RUN_ID") AS "DQ_TRIES" ON "DQ_LATEST"."DQ_RUN_ID" = "DQ_TRIES"."DQ_RUN_ID"
WHERE "DQ_TRIES"."DQ_STARTED" IS NULL OR "DQ_TRIES"."DQ_STARTED" <= "DQ_LATEST"."LOGGED_AT";

CREATE COLUMN TABLE "DQ"."DQ_CHECKED_TABLE_LOG" ("SCHEMA_NAME" NVARCHAR(300), "TABLE_NAME" NVARCHAR(300), "ERROR_TABLE" NVARCHAR(2000), "HELD_VIEW" NVARCHAR(2000), "PASSED_VIEW" NVARCHAR(2000), "PASSED_STATUS" BIGINT, "ERROR_STATUS" BIGINT, "HELD_STATUS" BIGINT, "NAME_SUFFIX" NVARCHAR(300), "SETTINGS" NCLOB, "LOGGED_AT" TIMESTAMP);

CREATE VIEW "DQ"."DQ_CHECKED_TABLES" AS
SELECT "DQ_CHECKED_TABLE_LOG"."SCHEMA_NAME", "DQ_CHECKED_TABLE_LOG"."TABLE_NAME", "DQ_CHECKED_TABLE_LOG"."ERROR_TABLE", "DQ_CHECKED_TABLE_LOG"."HELD_VIEW", "DQ_CHECKED_TABLE_LOG"."PASSED_VIEW", "DQ_CHECKED_TABLE_LOG"."PASSED_STATUS", "DQ_CHECKED_TABLE_LOG"."ERROR_STATUS", "DQ_CHECKED_TABLE_LOG"."HELD_STATUS", "DQ_CHECKED_TABLE_LOG"."NAME_SUFFIX", "DQ_CHECKED_TABLE_LOG"."SETTINGS", "DQ_CHECKED_TABLE_LOG"."LOGGED_AT"
FROM "DQ"."DQ_CHECKED_TABLE_LOG" JOIN (SELECT "DQ_CHECKED_TABLE_LOG"."NAME_SUFFIX" AS "NAME_SUFFIX", max("DQ_CHECKED_TABLE_LOG"."LOGGED_AT") AS "LOGGED_AT"
FROM "DQ"."DQ_CHECKED_TABLE_LOG" GROUP BY "DQ_CHECKED_TABLE_LOG"."NAME_SUFFIX") AS "DQ_NEWEST" ON "DQ_CHECKED_TABLE_LOG"."NAME_SUFFIX" = "DQ_NEWEST"."NAME_SUFFIX" AND "DQ_CHECKED_TABLE_LOG"."LOGGED_AT" = "DQ_NEWEST"."LOGGED_AT";

CREATE VIEW "DQ"."DQ_STATUS_CODES" AS
SELECT CAST(0 AS BIGINT) AS "STATUS_CODE", CAST('pending' AS NVARCHAR(300)) AS "MEANING", "DQ_CHECKED_TABLES"."SCHEMA_NAME", "DQ_CHECKED_TABLES"."TABLE_NAME"
FROM "DQ"."DQ_CHECKED_TABLES" UNION ALL SELECT CAST("DQ_CHECKED_TABLES"."PASSED_STATUS" AS BIGINT) AS "STATUS_CODE", CAST('passed' AS NVARCHAR(300)) AS "MEANING", "DQ_CHECKED_TABLES"."SCHEMA_NAME", "DQ_CHECKED_TABLES"."TABLE_NAME"
FROM "DQ"."DQ_CHECKED_TABLES" UNION ALL SELECT CAST("DQ_CHECKED_TABLES"."ERROR_STATUS" AS BIGINT) AS "STATUS_CODE", CAST(SUBSTRING('data quality error', 1, 300) AS NVARCHAR(300)) AS "MEANING", "DQ_CHECKED_TABLES"."SCHEMA_NAME", "DQ_CHECKED_TABLES"."TABLE_NAME"
FROM "DQ"."DQ_CHECKED_TABLES" UNION ALL SELECT CAST("DQ_CHECKED_TABLES"."HELD_STATUS" AS BIGINT) AS "STATUS_CODE", CAST('held' AS NVARCHAR(300)) AS "MEANING", "DQ_CHECKED_TABLES"."SCHEMA_NAME", "DQ_CHECKED_TABLES"."TABLE_NAME"
FROM "DQ"."DQ_CHECKED_TABLES";

CREATE COLUMN TABLE "DQ"."DQ_MEASUREMENT_LOG" ("DQ_RUN_ID" NVARCHAR(300), "SCHEMA_NAME" NVARCHAR(300), "TABLE_NAME" NVARCHAR(300), "RULE_ID" NVARCHAR(300), "GROUP_VALUE" NVARCHAR(2000), "WINDOW_START" TIMESTAMP, "WINDOW_END" TIMESTAMP, "OBSERVED" DOUBLE, "EXPECTED_MIN" DOUBLE, "EXPECTED_MAX" DOUBLE, "OUTCOME" NVARCHAR(300), "SEVERITY" NVARCHAR(300), "SERIES" NVARCHAR(300), "REASON" NVARCHAR(2000), "DESCRIPTION" NVARCHAR(2000), "RULE_TEXT" NCLOB, "LOGGED_AT" TIMESTAMP, "OWNER" NVARCHAR(300), "TAGS" NVARCHAR(2000), "RULE_SOURCE" NVARCHAR(2000));

CREATE VIEW "DQ"."DQ_MEASUREMENTS" AS
SELECT "DQ_LATEST"."DQ_RUN_ID", "DQ_LATEST"."SCHEMA_NAME", "DQ_LATEST"."TABLE_NAME", "DQ_LATEST"."RULE_ID", "DQ_LATEST"."GROUP_VALUE", "DQ_LATEST"."WINDOW_START", "DQ_LATEST"."WINDOW_END", "DQ_LATEST"."OBSERVED", "DQ_LATEST"."EXPECTED_MIN", "DQ_LATEST"."EXPECTED_MAX", "DQ_LATEST"."OUTCOME", "DQ_LATEST"."SEVERITY", "DQ_LATEST"."SERIES", "DQ_LATEST"."REASON", "DQ_LATEST"."DESCRIPTION", "DQ_LATEST"."RULE_TEXT", "DQ_LATEST"."LOGGED_AT", "DQ_LATEST"."OWNER", "DQ_LATEST"."TAGS", "DQ_LATEST"."RULE_SOURCE"
FROM (SELECT "DQ_MEASUREMENT_LOG"."DQ_RUN_ID" AS "DQ_RUN_ID", "DQ_MEASUREMENT_LOG"."SCHEMA_NAME" AS "SCHEMA_NAME", "DQ_MEASUREMENT_LOG"."TABLE_NAME" AS "TABLE_NAME", "DQ_MEASUREMENT_LOG"."RULE_ID" AS "RULE_ID", "DQ_MEASUREMENT_LOG"."GROUP_VALUE" AS "GROUP_VALUE", "DQ_MEASUREMENT_LOG"."WINDOW_START" AS "WINDOW_START", "DQ_MEASUREMENT_LOG"."WINDOW_END" AS "WINDOW_END", "DQ_MEASUREMENT_LOG"."OBSERVED" AS "OBSERVED", "DQ_MEASUREMENT_LOG"."EXPECTED_MIN" AS "EXPECTED_MIN", "DQ_MEASUREMENT_LOG"."EXPECTED_MAX" AS "EXPECTED_MAX", "DQ_MEASUREMENT_LOG"."OUTCOME" AS "OUTCOME", "DQ_MEASUREMENT_LOG"."SEVERITY" AS "SEVERITY", "DQ_MEASUREMENT_LOG"."SERIES" AS "SERIES", "DQ_MEASUREMENT_LOG"."REASON" AS "REASON", "DQ_MEASUREMENT_LOG"."DESCRIPTION" AS "DESCRIPTION", "DQ_MEASUREMENT_LOG"."RULE_TEXT" AS "RULE_TEXT", "DQ_MEASUREMENT_LOG"."LOGGED_AT" AS "LOGGED_AT", "DQ_MEASUREMENT_LOG"."OWNER" AS "OWNER", "DQ_MEASUREMENT_LOG"."TAGS" AS "TAGS", "DQ_MEASUREMENT_LOG"."RULE_SOURCE" AS "RULE_SOURCE"
FROM "DQ"."DQ_MEASUREMENT_LOG" JOIN (SELECT "DQ_MEASUREMENT_LOG"."DQ_RUN_ID" AS "DQ_RUN_ID", max("DQ_MEASUREMENT_LOG"."LOGGED_AT") AS "LOGGED_AT"
FROM "DQ"."DQ_MEASUREMENT_LOG" GROUP BY "DQ_MEASUREMENT_LOG"."DQ_RUN_ID") AS "DQ_NEWEST" ON "DQ_MEASUREMENT_LOG"."DQ_RUN_ID" = "DQ_NEWEST"."DQ_RUN_ID" AND "DQ_MEASUREMENT_LOG"."LOGGED_AT" = "DQ_NEWEST"."LOGGED_AT") AS "DQ_LATEST" LEFT OUTER JOIN (SELECT "DQ_RUN_LOG"."DQ_RUN_ID" AS "DQ_RUN_ID", max("DQ_RUN_LOG"."STARTED_AT") AS "DQ_STARTED"
FROM "DQ"."DQ_RUN_LOG" GROUP BY "DQ_RUN_LOG"."DQ_RUN_ID") AS "DQ_TRIES" ON "DQ_LATEST"."DQ_RUN_ID" = "DQ_TRIES"."DQ_RUN_ID"
WHERE "DQ_TRIES"."DQ_STARTED" IS NULL OR "DQ_TRIES"."DQ_STARTED" <= "DQ_LATEST"."LOGGED_AT";

CREATE COLUMN TABLE "DQ"."DQ_RULE_SAMPLE_LOG" ("DQ_RUN_ID" NVARCHAR(300), "SCHEMA_NAME" NVARCHAR(300), "TABLE_NAME" NVARCHAR(300), "RULE_ID" NVARCHAR(300), "SAMPLE_NUMBER" BIGINT, "SAMPLE_VALUE" NVARCHAR(2000), "LOGGED_AT" TIMESTAMP);

CREATE VIEW "DQ"."DQ_RULE_SAMPLES" AS
SELECT "DQ_LATEST"."DQ_RUN_ID", "DQ_LATEST"."SCHEMA_NAME", "DQ_LATEST"."TABLE_NAME", "DQ_LATEST"."RULE_ID", "DQ_LATEST"."SAMPLE_NUMBER", "DQ_LATEST"."SAMPLE_VALUE", "DQ_LATEST"."LOGGED_AT"
FROM (SELECT "DQ_RANKED"."DQ_RUN_ID" AS "DQ_RUN_ID", "DQ_RANKED"."SCHEMA_NAME" AS "SCHEMA_NAME", "DQ_RANKED"."TABLE_NAME" AS "TABLE_NAME", "DQ_RANKED"."RULE_ID" AS "RULE_ID", "DQ_RANKED"."SAMPLE_NUMBER" AS "SAMPLE_NUMBER", "DQ_RANKED"."SAMPLE_VALUE" AS "SAMPLE_VALUE", "DQ_RANKED"."LOGGED_AT" AS "LOGGED_AT"
FROM (SELECT "DQ_RULE_SAMPLE_LOG"."DQ_RUN_ID" AS "DQ_RUN_ID", "DQ_RULE_SAMPLE_LOG"."SCHEMA_NAME" AS "SCHEMA_NAME", "DQ_RULE_SAMPLE_LOG"."TABLE_NAME" AS "TABLE_NAME", "DQ_RULE_SAMPLE_LOG"."RULE_ID" AS "RULE_ID", "DQ_RULE_SAMPLE_LOG"."SAMPLE_NUMBER" AS "SAMPLE_NUMBER", "DQ_RULE_SAMPLE_LOG"."SAMPLE_VALUE" AS "SAMPLE_VALUE", "DQ_RULE_SAMPLE_LOG"."LOGGED_AT" AS "LOGGED_AT", rank() OVER (PARTITION BY "DQ_RULE_SAMPLE_LOG"."DQ_RUN_ID" ORDER BY "DQ_RULE_SAMPLE_LOG"."LOGGED_AT" DESC) AS "DQ_RECENCY"
FROM "DQ"."DQ_RULE_SAMPLE_LOG") AS "DQ_RANKED"
WHERE "DQ_RANKED"."DQ_RECENCY" <= 1) AS "DQ_LATEST" LEFT OUTER JOIN (SELECT "DQ_RUN_LOG"."DQ_RUN_ID" AS "DQ_RUN_ID", max("DQ_RUN_LOG"."STARTED_AT") AS "DQ_STARTED"
FROM "DQ"."DQ_RUN_LOG" GROUP BY "DQ_RUN_LOG"."DQ_RUN_ID") AS "DQ_TRIES" ON "DQ_LATEST"."DQ_RUN_ID" = "DQ_TRIES"."DQ_RUN_ID"
WHERE "DQ_TRIES"."DQ_STARTED" IS NULL OR "DQ_TRIES"."DQ_STARTED" <= "DQ_LATEST"."LOGGED_AT";

INSERT INTO "DQ"."DQ_RUN_LOG" ("DQ_RUN_ID", "JOB", "SCHEMA_NAME", "TABLE_NAME", "DAG_ID", "TASK_ID", "RUN_ID", "MAP_INDEX", "TRY_NUMBER", "LOGICAL_DATE", "WINDOW_START", "WINDOW_END", "STARTED_AT", "DURATION_SECONDS", "OUTCOME", "MESSAGE", "RESULT", "LOGGED_AT") VALUES ('run-1', 'rules', 'SALES', 'FEED', 'quality', 'check', NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-02 00:00:00', TIMESTAMP '2024-01-03 00:00:00', TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

SELECT CAST(count(*) AS BIGINT) AS "DQ_1"
FROM "SALES"."FEED"
WHERE 1 = 0 AND ((amount < 0) OR coalesce(LENGTH(TO_NVARCHAR("FEED"."CUSTOMER")), 0) <= 0);

-- client info APPLICATION=airflow-dq

-- client info APPLICATIONSOURCE=quality

-- client info APPLICATIONACTION=check

-- autocommit off

SELECT "LOCK_NAME" FROM "DQ"."DQ_LOCKS" WHERE "LOCK_NAME" = 'sales.feed' FOR UPDATE NOWAIT;

SELECT "DQ_CHECKED_TABLE_LOG"."SCHEMA_NAME", "DQ_CHECKED_TABLE_LOG"."TABLE_NAME", "DQ_CHECKED_TABLE_LOG"."ERROR_TABLE", "DQ_CHECKED_TABLE_LOG"."HELD_VIEW", "DQ_CHECKED_TABLE_LOG"."PASSED_VIEW", "DQ_CHECKED_TABLE_LOG"."PASSED_STATUS", "DQ_CHECKED_TABLE_LOG"."ERROR_STATUS", "DQ_CHECKED_TABLE_LOG"."HELD_STATUS", "DQ_CHECKED_TABLE_LOG"."NAME_SUFFIX", "DQ_CHECKED_TABLE_LOG"."SETTINGS", "DQ_CHECKED_TABLE_LOG"."LOGGED_AT"
FROM "DQ"."DQ_CHECKED_TABLE_LOG";

SELECT "DQ_TASK_CLAIM_LOG"."SCHEMA_NAME", "DQ_TASK_CLAIM_LOG"."TABLE_NAME", "DQ_TASK_CLAIM_LOG"."TASK", "DQ_TASK_CLAIM_LOG"."CLAIM", "DQ_TASK_CLAIM_LOG"."LOGGED_AT"
FROM "DQ"."DQ_TASK_CLAIM_LOG" JOIN (SELECT "DQ_TASK_CLAIM_LOG"."TASK" AS "TASK", max("DQ_TASK_CLAIM_LOG"."LOGGED_AT") AS "DQ_LAST"
FROM "DQ"."DQ_TASK_CLAIM_LOG"
WHERE "DQ_TASK_CLAIM_LOG"."SCHEMA_NAME" = 'SALES' AND "DQ_TASK_CLAIM_LOG"."TABLE_NAME" = 'FEED' GROUP BY "DQ_TASK_CLAIM_LOG"."TASK") AS "DQ_TASKS" ON "DQ_TASK_CLAIM_LOG"."TASK" = "DQ_TASKS"."TASK" AND "DQ_TASK_CLAIM_LOG"."LOGGED_AT" = "DQ_TASKS"."DQ_LAST"
WHERE "DQ_TASK_CLAIM_LOG"."SCHEMA_NAME" = 'SALES' AND "DQ_TASK_CLAIM_LOG"."TABLE_NAME" = 'FEED';

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_ERRORS_SALES_FEED', UPPER('DQ_ERRORS_SALES_FEED')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_ERRORS_SALES_FEED', UPPER('DQ_ERRORS_SALES_FEED')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_ERRORS_SALES_FEED', UPPER('DQ_ERRORS_SALES_FEED')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_ERRORS_SALES_FEED') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_ERRORS_SALES_FEED') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_ERRORS_SALES_FEED') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

-- rollback

-- client info APPLICATION=airflow-dq

-- client info APPLICATIONSOURCE=quality

-- client info APPLICATIONACTION=check

-- autocommit off

SELECT "LOCK_NAME" FROM "DQ"."DQ_LOCKS" WHERE "LOCK_NAME" = 'dq.dq_checked_table_log' FOR UPDATE NOWAIT;

INSERT INTO "DQ"."DQ_CHECKED_TABLE_LOG" ("SCHEMA_NAME", "TABLE_NAME", "ERROR_TABLE", "HELD_VIEW", "PASSED_VIEW", "PASSED_STATUS", "ERROR_STATUS", "HELD_STATUS", "NAME_SUFFIX", "SETTINGS", "LOGGED_AT") VALUES ('SALES', 'FEED', 'DQ.DQ_ERRORS_SALES_FEED', 'DQ.DQ_HELD_SALES_FEED', NULL, 1, 6, 7, 'sales_feed', '{"table": "SALES.FEED", "key": ["ID"], "time_column": "entered", "status_column": "status", "passed_status": 1, "error_status": 6, "held_status": 7, "hold_by": ["customer"], "order_by": [], "passed_view": null, "store_values": true}', TIMESTAMP '2024-01-03 12:00:00');

-- rollback

-- client info APPLICATION=airflow-dq

-- client info APPLICATIONSOURCE=quality

-- client info APPLICATIONACTION=check

-- autocommit off

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_HOLDS_SALES_FEED', UPPER('DQ_HOLDS_SALES_FEED')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_HOLDS_SALES_FEED', UPPER('DQ_HOLDS_SALES_FEED')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_HOLDS_SALES_FEED', UPPER('DQ_HOLDS_SALES_FEED')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_HOLDS_SALES_FEED') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_HOLDS_SALES_FEED') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_HOLDS_SALES_FEED') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_TRAIL_SALES_FEED', UPPER('DQ_TRAIL_SALES_FEED')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_TRAIL_SALES_FEED', UPPER('DQ_TRAIL_SALES_FEED')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_TRAIL_SALES_FEED', UPPER('DQ_TRAIL_SALES_FEED')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_TRAIL_SALES_FEED') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_TRAIL_SALES_FEED') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_TRAIL_SALES_FEED') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

INSERT INTO "DQ"."DQ_STORE_OBJECTS" ("KIND", "OBJECT_SCHEMA", "OBJECT_NAME", "SCHEMA_NAME", "TABLE_NAME", "LOGGED_AT") VALUES ('errors', NULL, 'DQ_ERRORS_SALES_FEED', 'SALES', 'FEED', TIMESTAMP '2024-01-03 12:00:00');

CREATE COLUMN TABLE "DQ"."DQ_ERRORS_SALES_FEED" ("ID" BIGINT, "DQ_RULE_ID" NVARCHAR(300), "DQ_COLUMN" NVARCHAR(300), "DQ_CODE" NVARCHAR(300), "DQ_SEVERITY" NVARCHAR(300), "DQ_VALUE" NVARCHAR(2000), "DQ_RUN_ID" NVARCHAR(300), "DQ_FOUND_AT" TIMESTAMP, "DQ_RESOLVED_AT" TIMESTAMP, "DQ_RESOLUTION" NVARCHAR(300), "DQ_RESOLVED_BY" NVARCHAR(300), "DQ_WAIVER_REASON" NVARCHAR(2000), "DQ_WAIVER_ENDED_AT" TIMESTAMP, "DQ_FINGERPRINT" NVARCHAR(300), "DQ_TASK" NVARCHAR(2000), "DQ_DEFINITION" NVARCHAR(300), "DQ_WAIVER_EXPIRES_AT" TIMESTAMP, "DQ_WAIVER_REVOKED_BY" NVARCHAR(300));

INSERT INTO "DQ"."DQ_STORE_OBJECTS" ("KIND", "OBJECT_SCHEMA", "OBJECT_NAME", "SCHEMA_NAME", "TABLE_NAME", "LOGGED_AT") VALUES ('holds', NULL, 'DQ_HOLDS_SALES_FEED', 'SALES', 'FEED', TIMESTAMP '2024-01-03 12:00:00');

CREATE COLUMN TABLE "DQ"."DQ_HOLDS_SALES_FEED" ("DQ_K0" BIGINT, "DQ_B0" BIGINT, "DQ_HOLD_BY" NVARCHAR(300));

INSERT INTO "DQ"."DQ_STORE_OBJECTS" ("KIND", "OBJECT_SCHEMA", "OBJECT_NAME", "SCHEMA_NAME", "TABLE_NAME", "LOGGED_AT") VALUES ('event log', NULL, 'DQ_TRAIL_SALES_FEED', 'SALES', 'FEED', TIMESTAMP '2024-01-03 12:00:00');

CREATE COLUMN TABLE "DQ"."DQ_TRAIL_SALES_FEED" ("DQ_K0" BIGINT, "DQ_RUN_ID" NVARCHAR(300), "DQ_EVENT" NVARCHAR(300), "DQ_ROWS" BIGINT);

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_HELD_SALES_FEED', UPPER('DQ_HELD_SALES_FEED')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_HELD_SALES_FEED', UPPER('DQ_HELD_SALES_FEED')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_HELD_SALES_FEED', UPPER('DQ_HELD_SALES_FEED')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_HELD_SALES_FEED') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_HELD_SALES_FEED') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_HELD_SALES_FEED') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

INSERT INTO "DQ"."DQ_STORE_OBJECTS" ("KIND", "OBJECT_SCHEMA", "OBJECT_NAME", "SCHEMA_NAME", "TABLE_NAME", "LOGGED_AT") VALUES ('held view', NULL, 'DQ_HELD_SALES_FEED', 'SALES', 'FEED', TIMESTAMP '2024-01-03 12:00:00');

CREATE VIEW "DQ"."DQ_HELD_SALES_FEED" AS
SELECT "DQ_HOLDS_SALES_FEED"."DQ_K0" AS "ID", "DQ_HOLDS_SALES_FEED"."DQ_B0" AS "DQ_BLOCKER_ID", "DQ_ERRORS_SALES_FEED"."DQ_RULE_ID", "DQ_ERRORS_SALES_FEED"."DQ_COLUMN", "DQ_ERRORS_SALES_FEED"."DQ_CODE", "DQ_ERRORS_SALES_FEED"."DQ_VALUE", "DQ_ERRORS_SALES_FEED"."DQ_FOUND_AT"
FROM "DQ"."DQ_HOLDS_SALES_FEED" JOIN "DQ"."DQ_ERRORS_SALES_FEED" ON "DQ_HOLDS_SALES_FEED"."DQ_B0" = "DQ_ERRORS_SALES_FEED"."ID"
WHERE "DQ_ERRORS_SALES_FEED"."DQ_RESOLVED_AT" IS NULL AND "DQ_ERRORS_SALES_FEED"."DQ_SEVERITY" = 'error' UNION ALL SELECT "DQ_HOLDS_SALES_FEED"."DQ_K0" AS "ID", "DQ_HOLDS_SALES_FEED"."DQ_B0" AS "DQ_BLOCKER_ID", "DQ_ERRORS_SALES_FEED"."DQ_RULE_ID", "DQ_ERRORS_SALES_FEED"."DQ_COLUMN", "DQ_ERRORS_SALES_FEED"."DQ_CODE", "DQ_ERRORS_SALES_FEED"."DQ_VALUE", "DQ_ERRORS_SALES_FEED"."DQ_FOUND_AT"
FROM "DQ"."DQ_HOLDS_SALES_FEED" JOIN "DQ"."DQ_ERRORS_SALES_FEED" ON ("DQ_HOLDS_SALES_FEED"."DQ_B0" = "DQ_ERRORS_SALES_FEED"."ID" OR "DQ_HOLDS_SALES_FEED"."DQ_B0" IS NULL AND "DQ_ERRORS_SALES_FEED"."ID" IS NULL)
WHERE "DQ_ERRORS_SALES_FEED"."DQ_RESOLVED_AT" IS NULL AND "DQ_ERRORS_SALES_FEED"."DQ_SEVERITY" = 'error' AND "DQ_HOLDS_SALES_FEED"."DQ_B0" IS NULL AND "DQ_ERRORS_SALES_FEED"."ID" IS NULL;

INSERT INTO "DQ"."DQ_TASK_CLAIM_LOG" ("SCHEMA_NAME", "TABLE_NAME", "TASK", "CLAIM", "LOGGED_AT") VALUES ('SALES', 'FEED', 'quality.check', '{"task": "quality.check", "layout": ["status", 6, 7, ["customer"], ["entered"], null], "definitions": {"positive": "8c165e9b5f3ac010", "named": "897df580e36c5b37"}, "rules": [{"id": "positive", "table": "sales.feed", "column": "amount", "violated_when": "amount < 0"}, {"id": "named", "table": "sales.feed", "column": "customer", "check": "not_empty"}], "where": null, "source": null, "since": ["run-1", "2024-01-03 12:00:00"], "names_error_table": false, "suffix": "sales_feed", "former_names": [], "is_changing": false}', TIMESTAMP '2024-01-03 12:00:00');

SELECT 1 AS "DQ_ONE"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NULL
 LIMIT 1;

SELECT table_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.table_columns WHERE schema_name = 'DQ' AND table_name = 'DQ_ERRORS_SALES_FEED'
UNION ALL SELECT view_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.view_columns WHERE schema_name = 'DQ' AND view_name = 'DQ_ERRORS_SALES_FEED'
ORDER BY 1, 2;

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_ERRORS_SALES_FEED"
WHERE "DQ_ERRORS_SALES_FEED"."DQ_RESOLVED_AT" IS NULL AND "DQ_ERRORS_SALES_FEED"."ID" IS NULL
 LIMIT 1;

SELECT table_name FROM sys.tables
WHERE schema_name = 'DQ' AND create_time < ADD_DAYS(CURRENT_TIMESTAMP, -7);

CREATE COLUMN TABLE "DQ"."DQ_WORK_RULES" ("DQ_RULE_ID" NVARCHAR(300), "DQ_DEFINITION" NVARCHAR(300), "DQ_ROLE" NVARCHAR(300), "DQ_COLUMN" NVARCHAR(300), "DQ_CODE" NVARCHAR(300), "DQ_SEVERITY" NVARCHAR(300), "DQ_TASK" NVARCHAR(2000), "DQ_SHOWS_VALUE" BIGINT, "DQ_NUMBER" BIGINT, "DQ_WORD" BIGINT, "DQ_BIT" BIGINT);

CREATE COLUMN TABLE "DQ"."DQ_WORK_KNOWN" ("DQ_K0", "DQ_RULE_ID", "DQ_COLUMN", "DQ_CODE", "DQ_SEVERITY", "DQ_VALUE", "DQ_FINGERPRINT", "DQ_DEFINITION", "DQ_OWN_RULE", "DQ_OBSOLETE", "DQ_WAIVED", "DQ_EXPIRED") AS (SELECT "DQ_SHAPE"."DQ_K0", "DQ_SHAPE"."DQ_RULE_ID", "DQ_SHAPE"."DQ_COLUMN", "DQ_SHAPE"."DQ_CODE", "DQ_SHAPE"."DQ_SEVERITY", "DQ_SHAPE"."DQ_VALUE", "DQ_SHAPE"."DQ_FINGERPRINT", "DQ_SHAPE"."DQ_DEFINITION", "DQ_SHAPE"."DQ_OWN_RULE", "DQ_SHAPE"."DQ_OBSOLETE", "DQ_SHAPE"."DQ_WAIVED", "DQ_SHAPE"."DQ_EXPIRED"
FROM "DUMMY" LEFT OUTER JOIN (<the query of its INSERT>) AS "DQ_SHAPE" ON (1 = 0)) WITH NO DATA;

CREATE COLUMN TABLE "DQ"."DQ_WORK_COUNTED" ("DQ_K0", "DQ_H0", "DQ_O0", "DQ_STATUS", "DQ_ARRIVAL") AS (SELECT "DQ_SHAPE"."DQ_K0", "DQ_SHAPE"."DQ_H0", "DQ_SHAPE"."DQ_O0", "DQ_SHAPE"."DQ_STATUS", "DQ_SHAPE"."DQ_ARRIVAL"
FROM "DUMMY" LEFT OUTER JOIN (<the query of its INSERT>) AS "DQ_SHAPE" ON (1 = 0)) WITH NO DATA;

CREATE COLUMN TABLE "DQ"."DQ_WORK_OUTLIERS" ("DQ_K0") AS (SELECT "DQ_SHAPE"."DQ_K0"
FROM "DUMMY" LEFT OUTER JOIN (<the query of its INSERT>) AS "DQ_SHAPE" ON (1 = 0)) WITH NO DATA;

CREATE COLUMN TABLE "DQ"."DQ_WORK_TALLY" ("DQ_ROWS", "DQ_NULLS", "DQ_STOPPED") AS (SELECT "DQ_SHAPE"."DQ_ROWS", "DQ_SHAPE"."DQ_NULLS", "DQ_SHAPE"."DQ_STOPPED"
FROM "DUMMY" LEFT OUTER JOIN (<the query of its INSERT>) AS "DQ_SHAPE" ON (1 = 0)) WITH NO DATA;

CREATE COLUMN TABLE "DQ"."DQ_WORK_PRESENT" ("DQ_K0", "DQ_MANAGED") AS (SELECT "DQ_SHAPE"."DQ_K0", "DQ_SHAPE"."DQ_MANAGED"
FROM "DUMMY" LEFT OUTER JOIN (<the query of its INSERT>) AS "DQ_SHAPE" ON (1 = 0)) WITH NO DATA;

CREATE COLUMN TABLE "DQ"."DQ_WORK_RECHECKED" ("DQ_K0" BIGINT);

CREATE COLUMN TABLE "DQ"."DQ_WORK_FINDINGS" ("DQ_K0", "DQ_NUMBER", "DQ_TEXT") AS (SELECT "DQ_SHAPE"."DQ_K0", "DQ_SHAPE"."DQ_NUMBER", "DQ_SHAPE"."DQ_TEXT"
FROM "DUMMY" LEFT OUTER JOIN (<the query of its INSERT>) AS "DQ_SHAPE" ON (1 = 0)) WITH NO DATA;

CREATE COLUMN TABLE "DQ"."DQ_WORK_ERRORS" ("DQ_K0", "DQ_RULE_ID", "DQ_COLUMN", "DQ_CODE", "DQ_SEVERITY", "DQ_VALUE", "DQ_FINGERPRINT", "DQ_DEFINITION", "DQ_FATE", "DQ_WAS", "DQ_TASK", "DQ_OWN") AS (SELECT "DQ_SHAPE"."DQ_K0", "DQ_SHAPE"."DQ_RULE_ID", "DQ_SHAPE"."DQ_COLUMN", "DQ_SHAPE"."DQ_CODE", "DQ_SHAPE"."DQ_SEVERITY", "DQ_SHAPE"."DQ_VALUE", "DQ_SHAPE"."DQ_FINGERPRINT", "DQ_SHAPE"."DQ_DEFINITION", "DQ_SHAPE"."DQ_FATE", "DQ_SHAPE"."DQ_WAS", "DQ_SHAPE"."DQ_TASK", "DQ_SHAPE"."DQ_OWN"
FROM "DUMMY" LEFT OUTER JOIN (<the query of its INSERT>) AS "DQ_SHAPE" ON (1 = 0)) WITH NO DATA;

CREATE COLUMN TABLE "DQ"."DQ_WORK_FLAGGED" ("DQ_K0", "DQ_H0", "DQ_O0", "DQ_STATUS", "DQ_FAILS") AS (SELECT "DQ_SHAPE"."DQ_K0", "DQ_SHAPE"."DQ_H0", "DQ_SHAPE"."DQ_O0", "DQ_SHAPE"."DQ_STATUS", "DQ_SHAPE"."DQ_FAILS"
FROM "DUMMY" LEFT OUTER JOIN (<the query of its INSERT>) AS "DQ_SHAPE" ON (1 = 0)) WITH NO DATA;

CREATE COLUMN TABLE "DQ"."DQ_WORK_BLOCKERS" ("DQ_K0", "DQ_H0", "DQ_O0", "DQ_REORDERED") AS (SELECT "DQ_SHAPE"."DQ_K0", "DQ_SHAPE"."DQ_H0", "DQ_SHAPE"."DQ_O0", "DQ_SHAPE"."DQ_REORDERED"
FROM "DUMMY" LEFT OUTER JOIN (<the query of its INSERT>) AS "DQ_SHAPE" ON (1 = 0)) WITH NO DATA;

CREATE COLUMN TABLE "DQ"."DQ_WORK_HELD" ("DQ_K0", "DQ_STATUS", "DQ_B0", "DQ_HOLD_BY") AS (SELECT "DQ_SHAPE"."DQ_K0", "DQ_SHAPE"."DQ_STATUS", "DQ_SHAPE"."DQ_B0", "DQ_SHAPE"."DQ_HOLD_BY"
FROM "DUMMY" LEFT OUTER JOIN (<the query of its INSERT>) AS "DQ_SHAPE" ON (1 = 0)) WITH NO DATA;

CREATE COLUMN TABLE "DQ"."DQ_WORK_LEAVING" ("DQ_K0", "DQ_H0", "DQ_O0", "DQ_STATUS") AS (SELECT "DQ_SHAPE"."DQ_K0", "DQ_SHAPE"."DQ_H0", "DQ_SHAPE"."DQ_O0", "DQ_SHAPE"."DQ_STATUS"
FROM "DUMMY" LEFT OUTER JOIN (<the query of its INSERT>) AS "DQ_SHAPE" ON (1 = 0)) WITH NO DATA;

CREATE COLUMN TABLE "DQ"."DQ_WORK_COUNTS" ("DQ_MEASURE", "DQ_RULE_ID", "DQ_COUNT") AS (SELECT "DQ_SHAPE"."DQ_MEASURE", "DQ_SHAPE"."DQ_RULE_ID", "DQ_SHAPE"."DQ_COUNT"
FROM "DUMMY" LEFT OUTER JOIN (<the query of its INSERT>) AS "DQ_SHAPE" ON (1 = 0)) WITH NO DATA;

-- autocommit off

SET TRANSACTION ISOLATION LEVEL REPEATABLE READ;

INSERT INTO "DQ"."DQ_WORK_RULES" ("DQ_RULE_ID", "DQ_DEFINITION", "DQ_ROLE", "DQ_COLUMN", "DQ_CODE", "DQ_SEVERITY", "DQ_TASK", "DQ_SHOWS_VALUE", "DQ_NUMBER", "DQ_WORD", "DQ_BIT")
SELECT 'positive', '8c165e9b5f3ac010', 'selected', 'AMOUNT', NULL, 'error', 'quality.check', 1, 0, 0, 1 FROM DUMMY
UNION ALL SELECT 'named', '897df580e36c5b37', 'selected', 'CUSTOMER', NULL, 'error', 'quality.check', 1, 1, 0, 2 FROM DUMMY;

INSERT INTO "DQ"."DQ_WORK_KNOWN" ("DQ_K0", "DQ_RULE_ID", "DQ_COLUMN", "DQ_CODE", "DQ_SEVERITY", "DQ_VALUE", "DQ_FINGERPRINT", "DQ_DEFINITION", "DQ_OWN_RULE", "DQ_OBSOLETE", "DQ_WAIVED", "DQ_EXPIRED") SELECT "DQ_ERRORS_SALES_FEED"."ID" AS "DQ_K0", "DQ_ERRORS_SALES_FEED"."DQ_RULE_ID", "DQ_ERRORS_SALES_FEED"."DQ_COLUMN", "DQ_ERRORS_SALES_FEED"."DQ_CODE", "DQ_ERRORS_SALES_FEED"."DQ_SEVERITY", "DQ_ERRORS_SALES_FEED"."DQ_VALUE", "DQ_ERRORS_SALES_FEED"."DQ_FINGERPRINT", "DQ_ERRORS_SALES_FEED"."DQ_DEFINITION", CAST(SUBSTRING(CASE WHEN ("DQ_WORK_RULES"."DQ_RULE_ID" IS NOT NULL AND row_number() OVER (PARTITION BY "DQ_ERRORS_SALES_FEED"."ID", "DQ_WORK_RULES"."DQ_RULE_ID" ORDER BY CASE WHEN ("DQ_ERRORS_SALES_FEED"."DQ_DEFINITION" = "DQ_WORK_RULES"."DQ_DEFINITION") THEN 1 ELSE 0 END DESC, CASE WHEN ("DQ_ERRORS_SALES_FEED"."DQ_RESOLVED_AT" IS NOT NULL) THEN 1 ELSE 0 END DESC, "DQ_ERRORS_SALES_FEED"."DQ_FOUND_AT") > 1) THEN NULL ELSE "DQ_WORK_RULES"."DQ_RULE_ID" END, 1, 300) AS NVARCHAR(300)) AS "DQ_OWN_RULE", CASE WHEN ("DQ_WORK_RULES"."DQ_RULE_ID" IS NOT NULL AND row_number() OVER (PARTITION BY "DQ_ERRORS_SALES_FEED"."ID", "DQ_WORK_RULES"."DQ_RULE_ID" ORDER BY CASE WHEN ("DQ_ERRORS_SALES_FEED"."DQ_DEFINITION" = "DQ_WORK_RULES"."DQ_DEFINITION") THEN 1 ELSE 0 END DESC, CASE WHEN ("DQ_ERRORS_SALES_FEED"."DQ_RESOLVED_AT" IS NOT NULL) THEN 1 ELSE 0 END DESC, "DQ_ERRORS_SALES_FEED"."DQ_FOUND_AT") > 1 OR (1 = 0)) THEN 1 ELSE 0 END AS "DQ_OBSOLETE", CASE WHEN ("DQ_ERRORS_SALES_FEED"."DQ_RESOLVED_AT" IS NOT NULL) THEN 1 ELSE 0 END AS "DQ_WAIVED", CASE WHEN ("DQ_ERRORS_SALES_FEED"."DQ_WAIVER_EXPIRES_AT" <= TIMESTAMP '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS "DQ_EXPIRED"
FROM "DQ"."DQ_ERRORS_SALES_FEED" LEFT OUTER JOIN "DQ"."DQ_WORK_RULES" ON "DQ_ERRORS_SALES_FEED"."DQ_RULE_ID" = "DQ_WORK_RULES"."DQ_RULE_ID" AND ("DQ_ERRORS_SALES_FEED"."DQ_DEFINITION" = "DQ_WORK_RULES"."DQ_DEFINITION" OR "DQ_ERRORS_SALES_FEED"."DQ_TASK" IS NULL OR "DQ_ERRORS_SALES_FEED"."DQ_TASK" LIKE 'dq check %' OR "DQ_ERRORS_SALES_FEED"."DQ_TASK" IN ('quality.check'))
WHERE "DQ_ERRORS_SALES_FEED"."DQ_RESOLVED_AT" IS NULL OR "DQ_ERRORS_SALES_FEED"."DQ_RESOLUTION" = 'waived' AND "DQ_ERRORS_SALES_FEED"."DQ_WAIVER_ENDED_AT" IS NULL;

INSERT INTO "DQ"."DQ_WORK_COUNTED" ("DQ_K0", "DQ_H0", "DQ_O0", "DQ_STATUS", "DQ_ARRIVAL") SELECT "FEED"."ID" AS "DQ_K0", "FEED"."CUSTOMER" AS "DQ_H0", "FEED"."ENTERED" AS "DQ_O0", "FEED"."STATUS" AS "DQ_STATUS", CASE WHEN ("FEED"."ENTERED" < TIMESTAMP '2024-01-02 00:00:00') THEN 1 ELSE 0 END AS "DQ_ARRIVAL"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND ("FEED"."ENTERED" >= TIMESTAMP '2024-01-02 00:00:00' AND "FEED"."ENTERED" < TIMESTAMP '2024-01-03 00:00:00' OR "FEED"."ENTERED" IS NULL OR "FEED"."ENTERED" < TIMESTAMP '2024-01-02 00:00:00' AND ("FEED"."STATUS" = 0 OR "FEED"."STATUS" IS NULL));

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_TRAIL_SALES_FEED"
WHERE "DQ_TRAIL_SALES_FEED"."DQ_RUN_ID" = 'run-1' AND "DQ_TRAIL_SALES_FEED"."DQ_EVENT" = 'late'
 LIMIT 1;

INSERT INTO "DQ"."DQ_WORK_COUNTED" ("DQ_K0", "DQ_H0", "DQ_O0", "DQ_STATUS", "DQ_ARRIVAL") SELECT "DQ_ROWS"."DQ_K0", "DQ_ROWS"."DQ_H0", "DQ_ROWS"."DQ_O0", "DQ_ROWS"."DQ_STATUS", 2 AS "DQ_ARRIVAL"
FROM (SELECT "FEED"."ID" AS "DQ_K0", "FEED"."CUSTOMER" AS "DQ_H0", "FEED"."ENTERED" AS "DQ_O0", "FEED"."STATUS" AS "DQ_STATUS", row_number() OVER (PARTITION BY "FEED"."ID" ORDER BY "FEED"."STATUS") AS "DQ_COPY", "DQ_LATE"."DQ_ROWS" AS "DQ_ROWS"
FROM "SALES"."FEED" JOIN (SELECT "DQ_TRAIL_SALES_FEED"."DQ_K0" AS "DQ_K0", sum("DQ_TRAIL_SALES_FEED"."DQ_ROWS") AS "DQ_ROWS"
FROM "DQ"."DQ_TRAIL_SALES_FEED"
WHERE "DQ_TRAIL_SALES_FEED"."DQ_RUN_ID" = 'run-1' AND "DQ_TRAIL_SALES_FEED"."DQ_EVENT" = 'late' GROUP BY "DQ_TRAIL_SALES_FEED"."DQ_K0") AS "DQ_LATE" ON "FEED"."ID" = "DQ_LATE"."DQ_K0"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND "FEED"."ENTERED" < TIMESTAMP '2024-01-02 00:00:00' AND "FEED"."STATUS" <> 0) AS "DQ_ROWS"
WHERE "DQ_ROWS"."DQ_COPY" <= "DQ_ROWS"."DQ_ROWS";

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_TRAIL_SALES_FEED"
WHERE "DQ_TRAIL_SALES_FEED"."DQ_RUN_ID" = 'run-1' AND "DQ_TRAIL_SALES_FEED"."DQ_EVENT" = 'moved'
 LIMIT 1;

INSERT INTO "DQ"."DQ_WORK_COUNTED" ("DQ_K0", "DQ_H0", "DQ_O0", "DQ_STATUS", "DQ_ARRIVAL") SELECT "FEED"."ID" AS "DQ_K0", "FEED"."CUSTOMER" AS "DQ_H0", "FEED"."ENTERED" AS "DQ_O0", "FEED"."STATUS" AS "DQ_STATUS", 3 AS "DQ_ARRIVAL"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND (EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_TRAIL_SALES_FEED"
WHERE "DQ_TRAIL_SALES_FEED"."DQ_K0" = "FEED"."ID" AND "DQ_TRAIL_SALES_FEED"."DQ_RUN_ID" = 'run-1' AND "DQ_TRAIL_SALES_FEED"."DQ_EVENT" = 'moved')) AND NOT (EXISTS (SELECT 1 AS "ANON_2"
FROM "DQ"."DQ_WORK_COUNTED"
WHERE "DQ_WORK_COUNTED"."DQ_K0" = "FEED"."ID"));

INSERT INTO "DQ"."DQ_WORK_OUTLIERS" ("DQ_K0") SELECT "DQ_WORK_COUNTED"."DQ_K0"
FROM "DQ"."DQ_WORK_COUNTED"
WHERE "DQ_WORK_COUNTED"."DQ_ARRIVAL" >= 2 UNION SELECT "FEED"."ID" AS "DQ_K0"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND NOT (EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_COUNTED"
WHERE "DQ_WORK_COUNTED"."DQ_K0" = "FEED"."ID")) AND "FEED"."STATUS" = 6 UNION SELECT "FEED"."ID" AS "DQ_K0"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND NOT (EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_COUNTED"
WHERE "DQ_WORK_COUNTED"."DQ_K0" = "FEED"."ID")) AND (EXISTS (SELECT 1 AS "ANON_2"
FROM "DQ"."DQ_WORK_KNOWN"
WHERE "DQ_WORK_KNOWN"."DQ_K0" = "FEED"."ID" AND ("DQ_WORK_KNOWN"."DQ_EXPIRED" = 1 OR "DQ_WORK_KNOWN"."DQ_WAIVED" = 0))) UNION SELECT "DQ_INSIDE"."DQ_K0"
FROM "SALES"."FEED" JOIN (SELECT "DQ_WORK_COUNTED"."DQ_K0" AS "DQ_K0", CAST(count(*) AS BIGINT) AS "DQ_ROWS"
FROM "DQ"."DQ_WORK_COUNTED" GROUP BY "DQ_WORK_COUNTED"."DQ_K0") AS "DQ_INSIDE" ON "FEED"."ID" = "DQ_INSIDE"."DQ_K0"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL GROUP BY "DQ_INSIDE"."DQ_K0", "DQ_INSIDE"."DQ_ROWS"
HAVING CAST(count(*) AS BIGINT) > "DQ_INSIDE"."DQ_ROWS";

INSERT INTO "DQ"."DQ_WORK_TALLY" ("DQ_ROWS", "DQ_NULLS", "DQ_STOPPED") SELECT CAST(count(*) AS BIGINT) AS "DQ_ROWS", CAST(coalesce(sum(CAST(CASE WHEN ("DQ_WORK_COUNTED"."DQ_STATUS" IS NULL) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "DQ_NULLS", CAST(coalesce(sum(CAST(CASE WHEN ("DQ_WORK_COUNTED"."DQ_STATUS" IN (6, 7)) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "DQ_STOPPED"
FROM "DQ"."DQ_WORK_COUNTED";

INSERT INTO "DQ"."DQ_WORK_PRESENT" ("DQ_K0", "DQ_MANAGED") SELECT "FEED"."ID" AS "DQ_K0", max(CASE WHEN (("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL) THEN 1 ELSE 0 END) AS "DQ_MANAGED"
FROM "SALES"."FEED"
WHERE EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_KNOWN"
WHERE "DQ_WORK_KNOWN"."DQ_K0" = "FEED"."ID") GROUP BY "FEED"."ID";

INSERT INTO "DQ"."DQ_WORK_FINDINGS" ("DQ_K0", "DQ_NUMBER", "DQ_TEXT") SELECT "DQ_BAD"."DQ_K0", "DQ_WORK_RULES"."DQ_NUMBER", CAST(SUBSTRING(CASE WHEN ("DQ_WORK_RULES"."DQ_NUMBER" IN (0)) THEN TO_NVARCHAR("DQ_BAD"."DQ_C0") WHEN ("DQ_WORK_RULES"."DQ_NUMBER" IN (1)) THEN TO_NVARCHAR("DQ_BAD"."DQ_C1") END, 1, 2000) AS NVARCHAR(2000)) AS "DQ_TEXT"
FROM (SELECT "FEED"."ID" AS "DQ_K0", "FEED"."AMOUNT" AS "DQ_C0", "FEED"."CUSTOMER" AS "DQ_C1", CAST((CASE WHEN (amount < 0) THEN 1 ELSE 0 END + CASE WHEN (coalesce(LENGTH(TO_NVARCHAR("FEED"."CUSTOMER")), 0) <= 0) THEN 2 ELSE 0 END) AS BIGINT) AS "DQ_M0"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND ("FEED"."ENTERED" >= TIMESTAMP '2024-01-02 00:00:00' AND "FEED"."ENTERED" < TIMESTAMP '2024-01-03 00:00:00' OR "FEED"."ENTERED" IS NULL OR "FEED"."ENTERED" < TIMESTAMP '2024-01-02 00:00:00' AND ("FEED"."STATUS" = 0 OR "FEED"."STATUS" IS NULL)) AND CASE WHEN (("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND ("FEED"."ENTERED" >= TIMESTAMP '2024-01-02 00:00:00' AND "FEED"."ENTERED" < TIMESTAMP '2024-01-03 00:00:00' OR "FEED"."ENTERED" IS NULL OR "FEED"."ENTERED" < TIMESTAMP '2024-01-02 00:00:00' AND ("FEED"."STATUS" = 0 OR "FEED"."STATUS" IS NULL))) THEN CASE WHEN ((amount < 0) OR coalesce(LENGTH(TO_NVARCHAR("FEED"."CUSTOMER")), 0) <= 0) THEN 1 ELSE 0 END ELSE 0 END = 1) AS "DQ_BAD" JOIN "DQ"."DQ_WORK_RULES" ON BITAND(CASE "DQ_WORK_RULES"."DQ_WORD" WHEN 0 THEN "DQ_BAD"."DQ_M0" ELSE 0 END, "DQ_WORK_RULES"."DQ_BIT") <> 0;

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_WORK_OUTLIERS"
 LIMIT 1;

INSERT INTO "DQ"."DQ_WORK_FINDINGS" ("DQ_K0", "DQ_NUMBER", "DQ_TEXT") SELECT "DQ_BAD"."DQ_K0", "DQ_WORK_RULES"."DQ_NUMBER", CAST(SUBSTRING(CASE WHEN ("DQ_WORK_RULES"."DQ_NUMBER" IN (0)) THEN TO_NVARCHAR("DQ_BAD"."DQ_C0") WHEN ("DQ_WORK_RULES"."DQ_NUMBER" IN (1)) THEN TO_NVARCHAR("DQ_BAD"."DQ_C1") END, 1, 2000) AS NVARCHAR(2000)) AS "DQ_TEXT"
FROM (SELECT "FEED"."ID" AS "DQ_K0", "FEED"."AMOUNT" AS "DQ_C0", "FEED"."CUSTOMER" AS "DQ_C1", CAST((CASE WHEN (amount < 0) THEN 1 ELSE 0 END + CASE WHEN (coalesce(LENGTH(TO_NVARCHAR("FEED"."CUSTOMER")), 0) <= 0) THEN 2 ELSE 0 END) AS BIGINT) AS "DQ_M0"
FROM "SALES"."FEED" JOIN (SELECT "DQ_WORK_OUTLIERS"."DQ_K0" AS "DQ_K0", CAST(count(*) AS BIGINT) AS "DQ_LISTED"
FROM "DQ"."DQ_WORK_OUTLIERS" GROUP BY "DQ_WORK_OUTLIERS"."DQ_K0") AS "DQ_KEYS" ON "FEED"."ID" = "DQ_KEYS"."DQ_K0"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND CASE WHEN (("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND "DQ_KEYS"."DQ_LISTED" > 0) THEN CASE WHEN ((amount < 0) OR coalesce(LENGTH(TO_NVARCHAR("FEED"."CUSTOMER")), 0) <= 0) THEN 1 ELSE 0 END ELSE 0 END = 1) AS "DQ_BAD" JOIN "DQ"."DQ_WORK_RULES" ON BITAND(CASE "DQ_WORK_RULES"."DQ_WORD" WHEN 0 THEN "DQ_BAD"."DQ_M0" ELSE 0 END, "DQ_WORK_RULES"."DQ_BIT") <> 0;

INSERT INTO "DQ"."DQ_WORK_ERRORS" ("DQ_K0", "DQ_RULE_ID", "DQ_COLUMN", "DQ_CODE", "DQ_SEVERITY", "DQ_VALUE", "DQ_FINGERPRINT", "DQ_DEFINITION", "DQ_FATE", "DQ_WAS", "DQ_TASK", "DQ_OWN") SELECT "DQ_FOUND"."DQ_K0", "DQ_WORK_RULES"."DQ_RULE_ID", "DQ_WORK_RULES"."DQ_COLUMN" AS "DQ_COLUMN", "DQ_WORK_RULES"."DQ_CODE" AS "DQ_CODE", "DQ_WORK_RULES"."DQ_SEVERITY" AS "DQ_SEVERITY", CAST(SUBSTRING(CASE WHEN ("DQ_WORK_RULES"."DQ_SHOWS_VALUE" = 1) THEN SUBSTRING("DQ_FOUND"."DQ_TEXT", 1, 2000) END, 1, 2000) AS NVARCHAR(2000)) AS "DQ_VALUE", CAST(SUBSTRING("DQ_FOUND"."DQ_DIGEST", 1, 300) AS NVARCHAR(300)) AS "DQ_FINGERPRINT", "DQ_WORK_RULES"."DQ_DEFINITION" AS "DQ_DEFINITION", CAST(SUBSTRING(CASE WHEN ("DQ_WORK_KNOWN"."DQ_RULE_ID" IS NULL) THEN 'new' WHEN ("DQ_WORK_KNOWN"."DQ_WAIVED" = 1) THEN CASE WHEN ("DQ_WORK_KNOWN"."DQ_FINGERPRINT" = "DQ_FOUND"."DQ_DIGEST" AND "DQ_WORK_KNOWN"."DQ_EXPIRED" = 0) THEN 'waived' ELSE 'reopened' END WHEN (("DQ_WORK_KNOWN"."DQ_COLUMN" = "DQ_WORK_RULES"."DQ_COLUMN" OR "DQ_WORK_KNOWN"."DQ_COLUMN" IS NULL AND "DQ_WORK_RULES"."DQ_COLUMN" IS NULL) AND ("DQ_WORK_KNOWN"."DQ_CODE" = "DQ_WORK_RULES"."DQ_CODE" OR "DQ_WORK_KNOWN"."DQ_CODE" IS NULL AND "DQ_WORK_RULES"."DQ_CODE" IS NULL) AND ("DQ_WORK_KNOWN"."DQ_SEVERITY" = "DQ_WORK_RULES"."DQ_SEVERITY" OR "DQ_WORK_KNOWN"."DQ_SEVERITY" IS NULL AND "DQ_WORK_RULES"."DQ_SEVERITY" IS NULL) AND ("DQ_WORK_KNOWN"."DQ_VALUE" = CAST(SUBSTRING(CASE WHEN ("DQ_WORK_RULES"."DQ_SHOWS_VALUE" = 1) THEN SUBSTRING("DQ_FOUND"."DQ_TEXT", 1, 2000) END, 1, 2000) AS NVARCHAR(2000)) OR "DQ_WORK_KNOWN"."DQ_VALUE" IS NULL AND CAST(SUBSTRING(CASE WHEN ("DQ_WORK_RULES"."DQ_SHOWS_VALUE" = 1) THEN SUBSTRING("DQ_FOUND"."DQ_TEXT", 1, 2000) END, 1, 2000) AS NVARCHAR(2000)) IS NULL) AND ("DQ_WORK_KNOWN"."DQ_FINGERPRINT" = CAST(SUBSTRING("DQ_FOUND"."DQ_DIGEST", 1, 300) AS NVARCHAR(300)) OR "DQ_WORK_KNOWN"."DQ_FINGERPRINT" IS NULL AND CAST(SUBSTRING("DQ_FOUND"."DQ_DIGEST", 1, 300) AS NVARCHAR(300)) IS NULL) AND ("DQ_WORK_KNOWN"."DQ_DEFINITION" = "DQ_WORK_RULES"."DQ_DEFINITION" OR "DQ_WORK_KNOWN"."DQ_DEFINITION" IS NULL AND "DQ_WORK_RULES"."DQ_DEFINITION" IS NULL)) THEN 'kept' ELSE 'changed' END, 1, 300) AS NVARCHAR(300)) AS "DQ_FATE", "DQ_WORK_KNOWN"."DQ_DEFINITION" AS "DQ_WAS", "DQ_WORK_RULES"."DQ_TASK", 1 AS "DQ_OWN"
FROM (SELECT "DQ_WORK_FINDINGS"."DQ_K0" AS "DQ_K0", "DQ_WORK_FINDINGS"."DQ_NUMBER" AS "DQ_NUMBER", min("DQ_WORK_FINDINGS"."DQ_TEXT") AS "DQ_TEXT", coalesce(BINTOHEX(HASH_MD5(TO_BINARY((TO_NVARCHAR(count(DISTINCT "DQ_WORK_FINDINGS"."DQ_TEXT")) || ' ' || min("DQ_WORK_FINDINGS"."DQ_TEXT") || ' ' || max("DQ_WORK_FINDINGS"."DQ_TEXT"))))), 'null') AS "DQ_DIGEST"
FROM "DQ"."DQ_WORK_FINDINGS" GROUP BY "DQ_WORK_FINDINGS"."DQ_K0", "DQ_WORK_FINDINGS"."DQ_NUMBER") AS "DQ_FOUND" JOIN "DQ"."DQ_WORK_RULES" ON "DQ_WORK_RULES"."DQ_NUMBER" = "DQ_FOUND"."DQ_NUMBER" LEFT OUTER JOIN "DQ"."DQ_WORK_KNOWN" ON "DQ_WORK_KNOWN"."DQ_K0" = "DQ_FOUND"."DQ_K0" AND "DQ_WORK_KNOWN"."DQ_OWN_RULE" = "DQ_WORK_RULES"."DQ_RULE_ID" UNION ALL SELECT "DQ_WORK_KNOWN"."DQ_K0", "DQ_WORK_KNOWN"."DQ_RULE_ID", "DQ_WORK_KNOWN"."DQ_COLUMN", "DQ_WORK_KNOWN"."DQ_CODE", "DQ_WORK_KNOWN"."DQ_SEVERITY", "DQ_WORK_KNOWN"."DQ_VALUE", "DQ_WORK_KNOWN"."DQ_FINGERPRINT", "DQ_WORK_KNOWN"."DQ_DEFINITION", CAST(SUBSTRING(CASE WHEN ("DQ_WORK_KNOWN"."DQ_WAIVED" = 1) THEN CASE WHEN ("DQ_WORK_RULES"."DQ_ROLE" = 'selected' AND "DQ_WORK_PRESENT"."DQ_MANAGED" = 1 AND "DQ_SEEN"."DQ_SEEN" = 1 OR "DQ_WORK_PRESENT"."DQ_MANAGED" IS NULL AND "DQ_WORK_KNOWN"."DQ_EXPIRED" = 1) THEN 'lapsed' ELSE 'waived' END WHEN ("DQ_WORK_KNOWN"."DQ_OBSOLETE" = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN ("DQ_WORK_RULES"."DQ_ROLE" = 'retired') THEN 'retired' WHEN ("DQ_WORK_PRESENT"."DQ_MANAGED" IS NULL) THEN CASE WHEN ("DQ_WORK_KNOWN"."DQ_RULE_ID" = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN ("DQ_WORK_PRESENT"."DQ_MANAGED" = 0) THEN 'status changed' WHEN ("DQ_WORK_RULES"."DQ_ROLE" = 'selected' AND "DQ_WORK_PRESENT"."DQ_MANAGED" = 1 AND "DQ_SEEN"."DQ_SEEN" = 1) THEN 'corrected' ELSE 'kept' END, 1, 300) AS NVARCHAR(300)) AS "DQ_FATE", "DQ_WORK_KNOWN"."DQ_DEFINITION" AS "DQ_WAS", "DQ_WORK_RULES"."DQ_TASK", CASE WHEN ("DQ_WORK_KNOWN"."DQ_OWN_RULE" IS NOT NULL) THEN 1 ELSE 0 END AS "DQ_OWN"
FROM "DQ"."DQ_WORK_KNOWN" LEFT OUTER JOIN "DQ"."DQ_WORK_RULES" ON "DQ_WORK_RULES"."DQ_RULE_ID" = "DQ_WORK_KNOWN"."DQ_OWN_RULE" LEFT OUTER JOIN "DQ"."DQ_WORK_PRESENT" ON "DQ_WORK_PRESENT"."DQ_K0" = "DQ_WORK_KNOWN"."DQ_K0" LEFT OUTER JOIN (SELECT DISTINCT "DQ_CHECKED"."DQ_K0" AS "DQ_K0", 1 AS "DQ_SEEN"
FROM (SELECT "DQ_WORK_COUNTED"."DQ_K0" AS "DQ_K0"
FROM "DQ"."DQ_WORK_COUNTED" UNION ALL SELECT "DQ_WORK_OUTLIERS"."DQ_K0" AS "DQ_K0"
FROM "DQ"."DQ_WORK_OUTLIERS" UNION ALL SELECT "DQ_WORK_RECHECKED"."DQ_K0" AS "DQ_K0"
FROM "DQ"."DQ_WORK_RECHECKED") AS "DQ_CHECKED"
WHERE EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_KNOWN"
WHERE "DQ_WORK_KNOWN"."DQ_K0" = "DQ_CHECKED"."DQ_K0")) AS "DQ_SEEN" ON "DQ_SEEN"."DQ_K0" = "DQ_WORK_KNOWN"."DQ_K0"
WHERE NOT (EXISTS (SELECT 1 AS "ANON_2"
FROM "DQ"."DQ_WORK_FINDINGS"
WHERE "DQ_WORK_FINDINGS"."DQ_K0" = "DQ_WORK_KNOWN"."DQ_K0" AND "DQ_WORK_FINDINGS"."DQ_NUMBER" = "DQ_WORK_RULES"."DQ_NUMBER"));

INSERT INTO "DQ"."DQ_WORK_FLAGGED" ("DQ_K0", "DQ_H0", "DQ_O0", "DQ_STATUS", "DQ_FAILS") SELECT "DQ_ROWS"."DQ_K0", "DQ_ROWS"."DQ_H0", "DQ_ROWS"."DQ_O0", "DQ_ROWS"."DQ_STATUS", "DQ_KEYS"."DQ_FAILS"
FROM (SELECT "FEED"."ID" AS "DQ_K0", "FEED"."CUSTOMER" AS "DQ_H0", "FEED"."ENTERED" AS "DQ_O0", "FEED"."STATUS" AS "DQ_STATUS"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL) AS "DQ_ROWS" JOIN (SELECT "DQ_WORK_ERRORS"."DQ_K0" AS "DQ_K0", max(CASE WHEN ("DQ_WORK_ERRORS"."DQ_FATE" IN ('new', 'kept', 'changed', 'reopened') AND "DQ_WORK_ERRORS"."DQ_SEVERITY" = 'error') THEN 1 ELSE 0 END) AS "DQ_FAILS"
FROM "DQ"."DQ_WORK_ERRORS"
WHERE "DQ_WORK_ERRORS"."DQ_FATE" IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY "DQ_WORK_ERRORS"."DQ_K0") AS "DQ_KEYS" ON "DQ_ROWS"."DQ_K0" = "DQ_KEYS"."DQ_K0";

INSERT INTO "DQ"."DQ_WORK_BLOCKERS" ("DQ_K0", "DQ_H0", "DQ_O0", "DQ_REORDERED") SELECT "DQ_FIRST"."DQ_K0", "DQ_FIRST"."DQ_H0", "DQ_FIRST"."DQ_O0", coalesce("DQ_MOVED"."DQ_REORDERED", 0) AS "DQ_REORDERED"
FROM (SELECT "DQ_RANKED"."DQ_K0" AS "DQ_K0", "DQ_RANKED"."DQ_H0" AS "DQ_H0", "DQ_RANKED"."DQ_O0" AS "DQ_O0"
FROM (SELECT "DQ_WORK_FLAGGED"."DQ_K0" AS "DQ_K0", "DQ_WORK_FLAGGED"."DQ_H0" AS "DQ_H0", "DQ_WORK_FLAGGED"."DQ_O0" AS "DQ_O0", "DQ_WORK_FLAGGED"."DQ_STATUS" AS "DQ_STATUS", "DQ_WORK_FLAGGED"."DQ_FAILS" AS "DQ_FAILS", row_number() OVER (PARTITION BY "DQ_WORK_FLAGGED"."DQ_H0" ORDER BY "DQ_WORK_FLAGGED"."DQ_O0" ASC NULLS FIRST, "DQ_WORK_FLAGGED"."DQ_K0" ASC NULLS FIRST) AS "DQ_PLACE"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_FAILS" = 1 AND "DQ_WORK_FLAGGED"."DQ_H0" IS NOT NULL) AS "DQ_RANKED"
WHERE "DQ_RANKED"."DQ_PLACE" = 1) AS "DQ_FIRST" LEFT OUTER JOIN (SELECT DISTINCT "DQ_TRAIL_SALES_FEED"."DQ_K0" AS "DQ_K0", 1 AS "DQ_REORDERED"
FROM "DQ"."DQ_TRAIL_SALES_FEED"
WHERE "DQ_TRAIL_SALES_FEED"."DQ_EVENT" = 'reordered') AS "DQ_MOVED" ON "DQ_MOVED"."DQ_K0" = "DQ_FIRST"."DQ_K0";

INSERT INTO "DQ"."DQ_WORK_HELD" ("DQ_K0", "DQ_STATUS", "DQ_B0", "DQ_HOLD_BY") SELECT "DQ_ROWS"."DQ_K0", "DQ_ROWS"."DQ_STATUS", "DQ_WORK_BLOCKERS"."DQ_K0" AS "DQ_B0", CAST(SUBSTRING(SUBSTRING(TO_NVARCHAR("DQ_WORK_BLOCKERS"."DQ_H0"), 1, 300), 1, 300) AS NVARCHAR(300)) AS "DQ_HOLD_BY"
FROM (SELECT "FEED"."ID" AS "DQ_K0", "FEED"."CUSTOMER" AS "DQ_H0", "FEED"."ENTERED" AS "DQ_O0", "FEED"."STATUS" AS "DQ_STATUS"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL) AS "DQ_ROWS" JOIN "DQ"."DQ_WORK_BLOCKERS" ON "DQ_WORK_BLOCKERS"."DQ_H0" = "DQ_ROWS"."DQ_H0" AND ("DQ_WORK_BLOCKERS"."DQ_O0" <= "DQ_ROWS"."DQ_O0" OR "DQ_WORK_BLOCKERS"."DQ_O0" IS NULL OR "DQ_ROWS"."DQ_O0" IS NULL) AND ("DQ_WORK_BLOCKERS"."DQ_REORDERED" = 0 OR coalesce("DQ_ROWS"."DQ_STATUS", 0) <> 1)
WHERE NOT (EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_K0" = "DQ_ROWS"."DQ_K0" AND "DQ_WORK_FLAGGED"."DQ_FAILS" = 1));

INSERT INTO "DQ"."DQ_WORK_LEAVING" ("DQ_K0", "DQ_H0", "DQ_O0", "DQ_STATUS") SELECT "DQ_ROWS"."DQ_K0", "DQ_ROWS"."DQ_H0", "DQ_ROWS"."DQ_O0", "DQ_ROWS"."DQ_STATUS"
FROM (SELECT "FEED"."ID" AS "DQ_K0", "FEED"."CUSTOMER" AS "DQ_H0", "FEED"."ENTERED" AS "DQ_O0", "FEED"."STATUS" AS "DQ_STATUS"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL) AS "DQ_ROWS"
WHERE "DQ_ROWS"."DQ_STATUS" IN (6, 7) AND NOT (EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_K0" = "DQ_ROWS"."DQ_K0" AND "DQ_WORK_FLAGGED"."DQ_FAILS" = 1)) AND NOT (EXISTS (SELECT 1 AS "ANON_2"
FROM "DQ"."DQ_WORK_BLOCKERS"
WHERE "DQ_WORK_BLOCKERS"."DQ_H0" = "DQ_ROWS"."DQ_H0" AND ("DQ_WORK_BLOCKERS"."DQ_O0" <= "DQ_ROWS"."DQ_O0" OR "DQ_WORK_BLOCKERS"."DQ_O0" IS NULL OR "DQ_ROWS"."DQ_O0" IS NULL) AND ("DQ_WORK_BLOCKERS"."DQ_REORDERED" = 0 OR coalesce("DQ_ROWS"."DQ_STATUS", 0) <> 1) AND "DQ_ROWS"."DQ_STATUS" = 7));

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_WORK_LEAVING"
 LIMIT 1;

INSERT INTO "DQ"."DQ_WORK_RECHECKED" ("DQ_K0") SELECT "DQ_CANDIDATES"."DQ_K0"
FROM (SELECT "DQ_WORK_LEAVING"."DQ_K0" AS "DQ_K0"
FROM "DQ"."DQ_WORK_LEAVING" UNION SELECT "DQ_ROWS"."DQ_K0" AS "DQ_K0"
FROM (SELECT "FEED"."ID" AS "DQ_K0", "FEED"."CUSTOMER" AS "DQ_H0", "FEED"."ENTERED" AS "DQ_O0", "FEED"."STATUS" AS "DQ_STATUS"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL) AS "DQ_ROWS" JOIN (SELECT "DQ_RANKED"."DQ_K0" AS "DQ_K0", "DQ_RANKED"."DQ_H0" AS "DQ_H0", "DQ_RANKED"."DQ_O0" AS "DQ_O0"
FROM (SELECT "DQ_WORK_LEAVING"."DQ_K0" AS "DQ_K0", "DQ_WORK_LEAVING"."DQ_H0" AS "DQ_H0", "DQ_WORK_LEAVING"."DQ_O0" AS "DQ_O0", "DQ_WORK_LEAVING"."DQ_STATUS" AS "DQ_STATUS", row_number() OVER (PARTITION BY "DQ_WORK_LEAVING"."DQ_H0" ORDER BY "DQ_WORK_LEAVING"."DQ_O0" DESC NULLS FIRST, "DQ_WORK_LEAVING"."DQ_K0" DESC NULLS FIRST) AS "DQ_PLACE"
FROM "DQ"."DQ_WORK_LEAVING"
WHERE "DQ_WORK_LEAVING"."DQ_H0" IS NOT NULL) AS "DQ_RANKED"
WHERE "DQ_RANKED"."DQ_PLACE" = 1) AS "DQ_LAST" ON "DQ_LAST"."DQ_H0" = "DQ_ROWS"."DQ_H0" AND ("DQ_ROWS"."DQ_O0" <= "DQ_LAST"."DQ_O0" OR "DQ_ROWS"."DQ_O0" IS NULL OR "DQ_LAST"."DQ_O0" IS NULL)
WHERE coalesce("DQ_ROWS"."DQ_STATUS", 0) = 0 AND NOT (EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_K0" = "DQ_ROWS"."DQ_K0" AND "DQ_WORK_FLAGGED"."DQ_FAILS" = 1))) AS "DQ_CANDIDATES"
WHERE NOT (EXISTS (SELECT 1 AS "ANON_2"
FROM (SELECT "DQ_WORK_COUNTED"."DQ_K0" AS "DQ_K0"
FROM "DQ"."DQ_WORK_COUNTED" UNION ALL SELECT "DQ_WORK_OUTLIERS"."DQ_K0" AS "DQ_K0"
FROM "DQ"."DQ_WORK_OUTLIERS") AS "DQ_CHECKED"
WHERE "DQ_CHECKED"."DQ_K0" = "DQ_CANDIDATES"."DQ_K0"));

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_WORK_RECHECKED"
 LIMIT 1;

INSERT INTO "DQ"."DQ_WORK_FINDINGS" ("DQ_K0", "DQ_NUMBER", "DQ_TEXT") SELECT "DQ_BAD"."DQ_K0", "DQ_WORK_RULES"."DQ_NUMBER", CAST(SUBSTRING(CASE WHEN ("DQ_WORK_RULES"."DQ_NUMBER" IN (0)) THEN TO_NVARCHAR("DQ_BAD"."DQ_C0") WHEN ("DQ_WORK_RULES"."DQ_NUMBER" IN (1)) THEN TO_NVARCHAR("DQ_BAD"."DQ_C1") END, 1, 2000) AS NVARCHAR(2000)) AS "DQ_TEXT"
FROM (SELECT "FEED"."ID" AS "DQ_K0", "FEED"."AMOUNT" AS "DQ_C0", "FEED"."CUSTOMER" AS "DQ_C1", CAST((CASE WHEN (amount < 0) THEN 1 ELSE 0 END + CASE WHEN (coalesce(LENGTH(TO_NVARCHAR("FEED"."CUSTOMER")), 0) <= 0) THEN 2 ELSE 0 END) AS BIGINT) AS "DQ_M0"
FROM "SALES"."FEED" JOIN (SELECT "DQ_WORK_RECHECKED"."DQ_K0" AS "DQ_K0", CAST(count(*) AS BIGINT) AS "DQ_LISTED"
FROM "DQ"."DQ_WORK_RECHECKED" GROUP BY "DQ_WORK_RECHECKED"."DQ_K0") AS "DQ_KEYS" ON "FEED"."ID" = "DQ_KEYS"."DQ_K0"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND CASE WHEN (("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND "DQ_KEYS"."DQ_LISTED" > 0) THEN CASE WHEN ((amount < 0) OR coalesce(LENGTH(TO_NVARCHAR("FEED"."CUSTOMER")), 0) <= 0) THEN 1 ELSE 0 END ELSE 0 END = 1) AS "DQ_BAD" JOIN "DQ"."DQ_WORK_RULES" ON BITAND(CASE "DQ_WORK_RULES"."DQ_WORD" WHEN 0 THEN "DQ_BAD"."DQ_M0" ELSE 0 END, "DQ_WORK_RULES"."DQ_BIT") <> 0;

DELETE FROM "DQ"."DQ_WORK_ERRORS";

DELETE FROM "DQ"."DQ_WORK_FLAGGED";

DELETE FROM "DQ"."DQ_WORK_BLOCKERS";

DELETE FROM "DQ"."DQ_WORK_HELD";

DELETE FROM "DQ"."DQ_WORK_LEAVING";

INSERT INTO "DQ"."DQ_WORK_COUNTS" ("DQ_MEASURE", "DQ_RULE_ID", "DQ_COUNT") SELECT CAST('rows_checked' AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(NULL AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST("DQ_WORK_TALLY"."DQ_ROWS" AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_WORK_TALLY" UNION ALL SELECT CAST('rows_failed' AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(NULL AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_WORK_COUNTED"
WHERE EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_K0" = "DQ_WORK_COUNTED"."DQ_K0" AND "DQ_WORK_FLAGGED"."DQ_FAILS" = 1) UNION ALL SELECT CAST('rows_late' AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(NULL AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_WORK_COUNTED"
WHERE "DQ_WORK_COUNTED"."DQ_ARRIVAL" IN (1, 2) UNION ALL SELECT CAST('rows_late_failed' AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(NULL AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_WORK_COUNTED"
WHERE "DQ_WORK_COUNTED"."DQ_ARRIVAL" IN (1, 2) AND (EXISTS (SELECT 1 AS "ANON_2"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_K0" = "DQ_WORK_COUNTED"."DQ_K0" AND "DQ_WORK_FLAGGED"."DQ_FAILS" = 1)) UNION ALL SELECT CAST('rows_held' AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(NULL AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM (SELECT "DQ_WORK_COUNTED"."DQ_K0" AS "DQ_K0", "DQ_WORK_COUNTED"."DQ_STATUS" AS "DQ_STATUS", "DQ_WORK_BLOCKERS"."DQ_K0" AS "DQ_B0"
FROM "DQ"."DQ_WORK_COUNTED" JOIN "DQ"."DQ_WORK_BLOCKERS" ON "DQ_WORK_BLOCKERS"."DQ_H0" = "DQ_WORK_COUNTED"."DQ_H0" AND ("DQ_WORK_BLOCKERS"."DQ_O0" <= "DQ_WORK_COUNTED"."DQ_O0" OR "DQ_WORK_BLOCKERS"."DQ_O0" IS NULL OR "DQ_WORK_COUNTED"."DQ_O0" IS NULL) AND ("DQ_WORK_BLOCKERS"."DQ_REORDERED" = 0 OR coalesce("DQ_WORK_COUNTED"."DQ_STATUS", 0) <> 1)
WHERE NOT (EXISTS (SELECT 1 AS "ANON_3"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_K0" = "DQ_WORK_COUNTED"."DQ_K0" AND "DQ_WORK_FLAGGED"."DQ_FAILS" = 1))) AS "DQ_HELD" UNION ALL SELECT CAST('rows_released' AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(NULL AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_WORK_LEAVING"
WHERE "DQ_WORK_LEAVING"."DQ_STATUS" = 7 UNION ALL SELECT CAST('rows_released' AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(NULL AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(coalesce(sum(CAST("DQ_TRAIL_SALES_FEED"."DQ_ROWS" AS BIGINT)), 0) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_TRAIL_SALES_FEED"
WHERE "DQ_TRAIL_SALES_FEED"."DQ_RUN_ID" = 'run-1' AND "DQ_TRAIL_SALES_FEED"."DQ_EVENT" = 'released' UNION ALL SELECT CAST(SUBSTRING("DQ_WORK_ERRORS"."DQ_SEVERITY", 1, 300) AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(NULL AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_WORK_ERRORS"
WHERE "DQ_WORK_ERRORS"."DQ_FATE" IN ('new', 'kept', 'changed', 'reopened') AND (EXISTS (SELECT 1 AS "ANON_4"
FROM "DQ"."DQ_WORK_COUNTED"
WHERE "DQ_WORK_COUNTED"."DQ_K0" = "DQ_WORK_ERRORS"."DQ_K0")) GROUP BY "DQ_WORK_ERRORS"."DQ_SEVERITY" UNION ALL SELECT CAST('failed' AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(SUBSTRING("DQ_WORK_ERRORS"."DQ_RULE_ID", 1, 300) AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_WORK_ERRORS" JOIN "DQ"."DQ_WORK_COUNTED" ON "DQ_WORK_ERRORS"."DQ_K0" = "DQ_WORK_COUNTED"."DQ_K0"
WHERE "DQ_WORK_ERRORS"."DQ_FATE" IN ('new', 'kept', 'changed', 'reopened') AND "DQ_WORK_ERRORS"."DQ_OWN" = 1 GROUP BY "DQ_WORK_ERRORS"."DQ_RULE_ID" UNION ALL SELECT CAST('waived' AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(SUBSTRING("DQ_WORK_ERRORS"."DQ_RULE_ID", 1, 300) AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_WORK_ERRORS" JOIN "DQ"."DQ_WORK_COUNTED" ON "DQ_WORK_ERRORS"."DQ_K0" = "DQ_WORK_COUNTED"."DQ_K0"
WHERE "DQ_WORK_ERRORS"."DQ_FATE" = 'waived' AND "DQ_WORK_ERRORS"."DQ_OWN" = 1 GROUP BY "DQ_WORK_ERRORS"."DQ_RULE_ID" UNION ALL SELECT CAST(SUBSTRING('failed late', 1, 300) AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(SUBSTRING("DQ_WORK_ERRORS"."DQ_RULE_ID", 1, 300) AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_WORK_ERRORS" JOIN "DQ"."DQ_WORK_COUNTED" ON "DQ_WORK_ERRORS"."DQ_K0" = "DQ_WORK_COUNTED"."DQ_K0"
WHERE "DQ_WORK_ERRORS"."DQ_FATE" IN ('new', 'kept', 'changed', 'reopened') AND "DQ_WORK_COUNTED"."DQ_ARRIVAL" IN (1, 2) AND "DQ_WORK_ERRORS"."DQ_OWN" = 1 GROUP BY "DQ_WORK_ERRORS"."DQ_RULE_ID" UNION ALL SELECT CAST('absent' AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(SUBSTRING("DQ_WORK_ERRORS"."DQ_RULE_ID", 1, 300) AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_WORK_ERRORS"
WHERE "DQ_WORK_ERRORS"."DQ_FATE" IN ('new', 'kept', 'changed', 'reopened') AND "DQ_WORK_ERRORS"."DQ_OWN" = 0 GROUP BY "DQ_WORK_ERRORS"."DQ_RULE_ID" UNION ALL SELECT CAST('new_errors' AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(NULL AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_WORK_ERRORS"
WHERE "DQ_WORK_ERRORS"."DQ_FATE" IN ('new', 'reopened') UNION ALL SELECT CAST('resolved_errors' AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(NULL AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_WORK_ERRORS"
WHERE "DQ_WORK_ERRORS"."DQ_FATE" IN ('corrected', 'deleted', 'status changed', 'retired') UNION ALL SELECT CAST('new_errors' AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(NULL AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_ERRORS_SALES_FEED"
WHERE "DQ_ERRORS_SALES_FEED"."DQ_RUN_ID" = 'run-1' UNION ALL SELECT CAST('resolved_errors' AS NVARCHAR(300)) AS "DQ_MEASURE", CAST(NULL AS NVARCHAR(300)) AS "DQ_RULE_ID", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "DQ_COUNT"
FROM "DQ"."DQ_ERRORS_SALES_FEED"
WHERE "DQ_ERRORS_SALES_FEED"."DQ_RESOLVED_BY" = 'run-1';

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_WORK_ERRORS"
WHERE "DQ_WORK_ERRORS"."DQ_FATE" IN ('corrected', 'deleted', 'status changed', 'retired')
 LIMIT 1;

MERGE INTO "DQ"."DQ_ERRORS_SALES_FEED" USING "DQ"."DQ_WORK_ERRORS"
ON "DQ_ERRORS_SALES_FEED"."ID" = "DQ_WORK_ERRORS"."DQ_K0" AND "DQ_ERRORS_SALES_FEED"."DQ_RULE_ID" = "DQ_WORK_ERRORS"."DQ_RULE_ID" AND coalesce("DQ_ERRORS_SALES_FEED"."DQ_DEFINITION", '') = coalesce("DQ_WORK_ERRORS"."DQ_WAS", '') AND "DQ_ERRORS_SALES_FEED"."DQ_RESOLVED_AT" IS NULL AND "DQ_WORK_ERRORS"."DQ_FATE" IN ('corrected', 'deleted', 'status changed', 'retired')
WHEN MATCHED THEN UPDATE SET "DQ_RESOLVED_AT" = TIMESTAMP '2024-01-03 12:00:00', "DQ_RESOLUTION" = "DQ_WORK_ERRORS"."DQ_FATE", "DQ_RESOLVED_BY" = 'run-1';

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_WORK_ERRORS"
WHERE "DQ_WORK_ERRORS"."DQ_FATE" IN ('changed')
 LIMIT 1;

MERGE INTO "DQ"."DQ_ERRORS_SALES_FEED" USING "DQ"."DQ_WORK_ERRORS"
ON "DQ_ERRORS_SALES_FEED"."ID" = "DQ_WORK_ERRORS"."DQ_K0" AND "DQ_ERRORS_SALES_FEED"."DQ_RULE_ID" = "DQ_WORK_ERRORS"."DQ_RULE_ID" AND coalesce("DQ_ERRORS_SALES_FEED"."DQ_DEFINITION", '') = coalesce("DQ_WORK_ERRORS"."DQ_WAS", '') AND "DQ_ERRORS_SALES_FEED"."DQ_RESOLVED_AT" IS NULL AND "DQ_WORK_ERRORS"."DQ_FATE" IN ('changed')
WHEN MATCHED THEN UPDATE SET "DQ_COLUMN" = "DQ_WORK_ERRORS"."DQ_COLUMN", "DQ_CODE" = "DQ_WORK_ERRORS"."DQ_CODE", "DQ_SEVERITY" = "DQ_WORK_ERRORS"."DQ_SEVERITY", "DQ_VALUE" = "DQ_WORK_ERRORS"."DQ_VALUE", "DQ_FINGERPRINT" = "DQ_WORK_ERRORS"."DQ_FINGERPRINT", "DQ_DEFINITION" = "DQ_WORK_ERRORS"."DQ_DEFINITION";

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_WORK_ERRORS"
WHERE "DQ_WORK_ERRORS"."DQ_FATE" IN ('lapsed', 'reopened')
 LIMIT 1;

MERGE INTO "DQ"."DQ_ERRORS_SALES_FEED" USING "DQ"."DQ_WORK_ERRORS"
ON "DQ_ERRORS_SALES_FEED"."ID" = "DQ_WORK_ERRORS"."DQ_K0" AND "DQ_ERRORS_SALES_FEED"."DQ_RULE_ID" = "DQ_WORK_ERRORS"."DQ_RULE_ID" AND coalesce("DQ_ERRORS_SALES_FEED"."DQ_DEFINITION", '') = coalesce("DQ_WORK_ERRORS"."DQ_WAS", '') AND "DQ_ERRORS_SALES_FEED"."DQ_RESOLUTION" = 'waived' AND "DQ_ERRORS_SALES_FEED"."DQ_WAIVER_ENDED_AT" IS NULL AND "DQ_WORK_ERRORS"."DQ_FATE" IN ('lapsed', 'reopened')
WHEN MATCHED THEN UPDATE SET "DQ_WAIVER_ENDED_AT" = TIMESTAMP '2024-01-03 12:00:00';

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_WORK_ERRORS"
WHERE "DQ_WORK_ERRORS"."DQ_FATE" IN ('waived') AND "DQ_WORK_ERRORS"."DQ_DEFINITION" <> coalesce("DQ_WORK_ERRORS"."DQ_WAS", '')
 LIMIT 1;

MERGE INTO "DQ"."DQ_ERRORS_SALES_FEED" USING "DQ"."DQ_WORK_ERRORS"
ON "DQ_ERRORS_SALES_FEED"."ID" = "DQ_WORK_ERRORS"."DQ_K0" AND "DQ_ERRORS_SALES_FEED"."DQ_RULE_ID" = "DQ_WORK_ERRORS"."DQ_RULE_ID" AND coalesce("DQ_ERRORS_SALES_FEED"."DQ_DEFINITION", '') = coalesce("DQ_WORK_ERRORS"."DQ_WAS", '') AND "DQ_ERRORS_SALES_FEED"."DQ_RESOLUTION" = 'waived' AND "DQ_ERRORS_SALES_FEED"."DQ_WAIVER_ENDED_AT" IS NULL AND "DQ_WORK_ERRORS"."DQ_FATE" IN ('waived') AND "DQ_WORK_ERRORS"."DQ_DEFINITION" <> coalesce("DQ_WORK_ERRORS"."DQ_WAS", '')
WHEN MATCHED THEN UPDATE SET "DQ_DEFINITION" = "DQ_WORK_ERRORS"."DQ_DEFINITION";

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_WORK_ERRORS"
WHERE "DQ_WORK_ERRORS"."DQ_FATE" IN ('new', 'reopened')
 LIMIT 1;

INSERT INTO "DQ"."DQ_ERRORS_SALES_FEED" ("ID", "DQ_RULE_ID", "DQ_TASK", "DQ_COLUMN", "DQ_CODE", "DQ_SEVERITY", "DQ_VALUE", "DQ_FINGERPRINT", "DQ_DEFINITION", "DQ_RUN_ID", "DQ_FOUND_AT") SELECT "DQ_WORK_ERRORS"."DQ_K0", "DQ_WORK_ERRORS"."DQ_RULE_ID", "DQ_WORK_ERRORS"."DQ_TASK", "DQ_WORK_ERRORS"."DQ_COLUMN", "DQ_WORK_ERRORS"."DQ_CODE", "DQ_WORK_ERRORS"."DQ_SEVERITY", "DQ_WORK_ERRORS"."DQ_VALUE", "DQ_WORK_ERRORS"."DQ_FINGERPRINT", "DQ_WORK_ERRORS"."DQ_DEFINITION", 'run-1' AS "DQ_RUN_ID", TIMESTAMP '2024-01-03 12:00:00' AS "DQ_FOUND_AT"
FROM "DQ"."DQ_WORK_ERRORS"
WHERE "DQ_WORK_ERRORS"."DQ_FATE" IN ('new', 'reopened');

DELETE FROM "DQ"."DQ_HOLDS_SALES_FEED";

INSERT INTO "DQ"."DQ_HOLDS_SALES_FEED" ("DQ_K0", "DQ_B0", "DQ_HOLD_BY") SELECT DISTINCT "DQ_WORK_HELD"."DQ_K0", "DQ_WORK_HELD"."DQ_B0", "DQ_WORK_HELD"."DQ_HOLD_BY"
FROM "DQ"."DQ_WORK_HELD";

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_WORK_LEAVING"
WHERE "DQ_WORK_LEAVING"."DQ_STATUS" = 7
 LIMIT 1;

INSERT INTO "DQ"."DQ_TRAIL_SALES_FEED" ("DQ_K0", "DQ_RUN_ID", "DQ_EVENT", "DQ_ROWS") SELECT "DQ_WORK_LEAVING"."DQ_K0", 'run-1' AS "DQ_RUN_ID", 'released' AS "DQ_EVENT", CAST(count(*) AS BIGINT) AS "DQ_ROWS"
FROM "DQ"."DQ_WORK_LEAVING"
WHERE "DQ_WORK_LEAVING"."DQ_STATUS" = 7 GROUP BY "DQ_WORK_LEAVING"."DQ_K0";

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_WORK_COUNTED"
WHERE "DQ_WORK_COUNTED"."DQ_ARRIVAL" = 1
 LIMIT 1;

INSERT INTO "DQ"."DQ_TRAIL_SALES_FEED" ("DQ_K0", "DQ_RUN_ID", "DQ_EVENT", "DQ_ROWS") SELECT "DQ_WORK_COUNTED"."DQ_K0", 'run-1' AS "DQ_RUN_ID", 'late' AS "DQ_EVENT", CAST(count(*) AS BIGINT) AS "DQ_ROWS"
FROM "DQ"."DQ_WORK_COUNTED"
WHERE "DQ_WORK_COUNTED"."DQ_ARRIVAL" = 1 GROUP BY "DQ_WORK_COUNTED"."DQ_K0";

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_FAILS" = 1 AND ("DQ_WORK_FLAGGED"."DQ_STATUS" <> 6 OR "DQ_WORK_FLAGGED"."DQ_STATUS" IS NULL)
 LIMIT 1;

SELECT CAST(count(*) AS BIGINT) AS "DQ_COUNT"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND ("FEED"."STATUS" <> 6 OR "FEED"."STATUS" IS NULL) AND (EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_K0" = "FEED"."ID" AND "DQ_WORK_FLAGGED"."DQ_FAILS" = 1));

UPDATE "SALES"."FEED" SET "STATUS"=6 WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND ("FEED"."STATUS" <> 6 OR "FEED"."STATUS" IS NULL) AND (EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_K0" = "FEED"."ID" AND "DQ_WORK_FLAGGED"."DQ_FAILS" = 1));

SELECT 1 AS "DQ_ONE"
FROM "DQ"."DQ_WORK_HELD"
WHERE "DQ_WORK_HELD"."DQ_STATUS" <> 7 OR "DQ_WORK_HELD"."DQ_STATUS" IS NULL
 LIMIT 1;

SELECT CAST(count(*) AS BIGINT) AS "DQ_COUNT"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND ("FEED"."STATUS" <> 7 OR "FEED"."STATUS" IS NULL) AND (EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_BLOCKERS"
WHERE "DQ_WORK_BLOCKERS"."DQ_H0" = "FEED"."CUSTOMER" AND ("DQ_WORK_BLOCKERS"."DQ_O0" <= "FEED"."ENTERED" OR "DQ_WORK_BLOCKERS"."DQ_O0" IS NULL OR "FEED"."ENTERED" IS NULL) AND ("DQ_WORK_BLOCKERS"."DQ_REORDERED" = 0 OR coalesce("FEED"."STATUS", 0) <> 1))) AND NOT (EXISTS (SELECT 1 AS "ANON_2"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_K0" = "FEED"."ID" AND "DQ_WORK_FLAGGED"."DQ_FAILS" = 1));

UPDATE "SALES"."FEED" SET "STATUS"=7 WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND ("FEED"."STATUS" <> 7 OR "FEED"."STATUS" IS NULL) AND (EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_BLOCKERS"
WHERE "DQ_WORK_BLOCKERS"."DQ_H0" = "FEED"."CUSTOMER" AND ("DQ_WORK_BLOCKERS"."DQ_O0" <= "FEED"."ENTERED" OR "DQ_WORK_BLOCKERS"."DQ_O0" IS NULL OR "FEED"."ENTERED" IS NULL) AND ("DQ_WORK_BLOCKERS"."DQ_REORDERED" = 0 OR coalesce("FEED"."STATUS", 0) <> 1))) AND NOT (EXISTS (SELECT 1 AS "ANON_2"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_K0" = "FEED"."ID" AND "DQ_WORK_FLAGGED"."DQ_FAILS" = 1));

SELECT CAST(count(*) AS BIGINT) AS "DQ_COUNT"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND "FEED"."STATUS" IN (6, 7) AND NOT (EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_K0" = "FEED"."ID" AND "DQ_WORK_FLAGGED"."DQ_FAILS" = 1)) AND NOT (EXISTS (SELECT 1 AS "ANON_2"
FROM "DQ"."DQ_WORK_BLOCKERS"
WHERE "DQ_WORK_BLOCKERS"."DQ_H0" = "FEED"."CUSTOMER" AND ("DQ_WORK_BLOCKERS"."DQ_O0" <= "FEED"."ENTERED" OR "DQ_WORK_BLOCKERS"."DQ_O0" IS NULL OR "FEED"."ENTERED" IS NULL) AND ("DQ_WORK_BLOCKERS"."DQ_REORDERED" = 0 OR coalesce("FEED"."STATUS", 0) <> 1)));

UPDATE "SALES"."FEED" SET "STATUS"=1 WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND "FEED"."STATUS" IN (6, 7) AND NOT (EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_K0" = "FEED"."ID" AND "DQ_WORK_FLAGGED"."DQ_FAILS" = 1)) AND NOT (EXISTS (SELECT 1 AS "ANON_2"
FROM "DQ"."DQ_WORK_BLOCKERS"
WHERE "DQ_WORK_BLOCKERS"."DQ_H0" = "FEED"."CUSTOMER" AND ("DQ_WORK_BLOCKERS"."DQ_O0" <= "FEED"."ENTERED" OR "DQ_WORK_BLOCKERS"."DQ_O0" IS NULL OR "FEED"."ENTERED" IS NULL) AND ("DQ_WORK_BLOCKERS"."DQ_REORDERED" = 0 OR coalesce("FEED"."STATUS", 0) <> 1)));

SELECT CAST(count(*) AS BIGINT) AS "DQ_COUNT"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND ("FEED"."STATUS" = 0 OR "FEED"."STATUS" IS NULL) AND (EXISTS (SELECT 1 AS "ANON_1"
FROM (SELECT "DQ_WORK_COUNTED"."DQ_K0" AS "DQ_K0"
FROM "DQ"."DQ_WORK_COUNTED" UNION ALL SELECT "DQ_WORK_OUTLIERS"."DQ_K0" AS "DQ_K0"
FROM "DQ"."DQ_WORK_OUTLIERS" UNION ALL SELECT "DQ_WORK_RECHECKED"."DQ_K0" AS "DQ_K0"
FROM "DQ"."DQ_WORK_RECHECKED") AS "DQ_CHECKED"
WHERE "DQ_CHECKED"."DQ_K0" = "FEED"."ID"));

UPDATE "SALES"."FEED" SET "STATUS"=1 WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND ("FEED"."STATUS" = 0 OR "FEED"."STATUS" IS NULL) AND (EXISTS (SELECT 1 AS "ANON_1"
FROM (SELECT "DQ_WORK_COUNTED"."DQ_K0" AS "DQ_K0"
FROM "DQ"."DQ_WORK_COUNTED" UNION ALL SELECT "DQ_WORK_OUTLIERS"."DQ_K0" AS "DQ_K0"
FROM "DQ"."DQ_WORK_OUTLIERS" UNION ALL SELECT "DQ_WORK_RECHECKED"."DQ_K0" AS "DQ_K0"
FROM "DQ"."DQ_WORK_RECHECKED") AS "DQ_CHECKED"
WHERE "DQ_CHECKED"."DQ_K0" = "FEED"."ID"));

INSERT INTO "DQ"."DQ_TRAIL_SALES_FEED" ("DQ_K0", "DQ_RUN_ID", "DQ_EVENT", "DQ_ROWS") SELECT "DQ_WORK_COUNTED"."DQ_K0", 'run-1' AS "DQ_RUN_ID", 'moved' AS "DQ_EVENT", CAST(count(*) AS BIGINT) AS "DQ_ROWS"
FROM "DQ"."DQ_WORK_COUNTED"
WHERE "DQ_WORK_COUNTED"."DQ_ARRIVAL" < 2 AND NOT (EXISTS (SELECT 1 AS "ANON_1"
FROM (SELECT "FEED"."ID" AS "DQ_K0"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL AND ("FEED"."ENTERED" >= TIMESTAMP '2024-01-02 00:00:00' AND "FEED"."ENTERED" < TIMESTAMP '2024-01-03 00:00:00' OR "FEED"."ENTERED" IS NULL OR "FEED"."ENTERED" < TIMESTAMP '2024-01-02 00:00:00')) AS "DQ_INSIDE"
WHERE "DQ_INSIDE"."DQ_K0" = "DQ_WORK_COUNTED"."DQ_K0")) GROUP BY "DQ_WORK_COUNTED"."DQ_K0";

DELETE FROM "DQ"."DQ_TRAIL_SALES_FEED" WHERE "DQ_TRAIL_SALES_FEED"."DQ_EVENT" = 'reordered' AND NOT (EXISTS (SELECT 1 AS "ANON_1"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_K0" = "DQ_TRAIL_SALES_FEED"."DQ_K0" AND "DQ_WORK_FLAGGED"."DQ_FAILS" = 1));

INSERT INTO "DQ"."DQ_TRAIL_SALES_FEED" ("DQ_K0", "DQ_RUN_ID", "DQ_EVENT", "DQ_ROWS") SELECT "DQ_WORK_FLAGGED"."DQ_K0", 'run-1' AS "DQ_RUN_ID", 'reordered' AS "DQ_EVENT", CAST(count(*) AS BIGINT) AS "DQ_ROWS"
FROM "DQ"."DQ_WORK_FLAGGED"
WHERE "DQ_WORK_FLAGGED"."DQ_FAILS" = 1 AND NOT (EXISTS (SELECT 1 AS "ANON_1"
FROM (SELECT "FEED"."ID" AS "DQ_K0", "FEED"."CUSTOMER" AS "DQ_H0", "FEED"."ENTERED" AS "DQ_O0", "FEED"."STATUS" AS "DQ_STATUS"
FROM "SALES"."FEED"
WHERE ("FEED"."STATUS" IN (0, 1, 6, 7) OR "FEED"."STATUS" IS NULL) AND "FEED"."ID" IS NOT NULL) AS "DQ_ROWS"
WHERE "DQ_ROWS"."DQ_K0" = "DQ_WORK_FLAGGED"."DQ_K0" AND ("DQ_WORK_FLAGGED"."DQ_O0" = "DQ_ROWS"."DQ_O0" OR "DQ_WORK_FLAGGED"."DQ_O0" IS NULL AND "DQ_ROWS"."DQ_O0" IS NULL))) GROUP BY "DQ_WORK_FLAGGED"."DQ_K0";

SELECT "DQ_WORK_COUNTS"."DQ_MEASURE", "DQ_WORK_COUNTS"."DQ_RULE_ID", "DQ_WORK_COUNTS"."DQ_COUNT"
FROM "DQ"."DQ_WORK_COUNTS";

-- commit

DROP TABLE "DQ"."DQ_WORK_COUNTS";

DROP TABLE "DQ"."DQ_WORK_LEAVING";

DROP TABLE "DQ"."DQ_WORK_HELD";

DROP TABLE "DQ"."DQ_WORK_BLOCKERS";

DROP TABLE "DQ"."DQ_WORK_FLAGGED";

DROP TABLE "DQ"."DQ_WORK_ERRORS";

DROP TABLE "DQ"."DQ_WORK_FINDINGS";

DROP TABLE "DQ"."DQ_WORK_RECHECKED";

DROP TABLE "DQ"."DQ_WORK_PRESENT";

DROP TABLE "DQ"."DQ_WORK_TALLY";

DROP TABLE "DQ"."DQ_WORK_OUTLIERS";

DROP TABLE "DQ"."DQ_WORK_COUNTED";

DROP TABLE "DQ"."DQ_WORK_KNOWN";

DROP TABLE "DQ"."DQ_WORK_RULES";

-- rollback

INSERT INTO "DQ"."DQ_RULE_RESULT_LOG" ("DQ_RUN_ID", "SCHEMA_NAME", "TABLE_NAME", "RULE_ID", "COLUMN_NAME", "CODE", "SEVERITY", "DESCRIPTION", "RULE_TEXT", "ROWS_CHECKED", "ROWS_PASSED", "ROWS_FAILED", "ROWS_WAIVED", "LOGGED_AT", "OWNER", "TAGS", "RULE_SOURCE", "ROWS_LATE_FAILED")
SELECT 'run-1', 'SALES', 'FEED', 'positive', 'AMOUNT', NULL, 'error', NULL, 'violated when amount < 0', 3, 2, 1, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 1', 0 FROM DUMMY
UNION ALL SELECT 'run-1', 'SALES', 'FEED', 'named', 'CUSTOMER', NULL, 'error', NULL, 'customer not_empty', 3, 3, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 2', 0 FROM DUMMY;

INSERT INTO "DQ"."DQ_RUN_LOG" ("DQ_RUN_ID", "JOB", "SCHEMA_NAME", "TABLE_NAME", "DAG_ID", "TASK_ID", "RUN_ID", "MAP_INDEX", "TRY_NUMBER", "LOGICAL_DATE", "WINDOW_START", "WINDOW_END", "STARTED_AT", "DURATION_SECONDS", "OUTCOME", "MESSAGE", "RESULT", "LOGGED_AT") VALUES ('run-1', 'rules', 'SALES', 'FEED', 'quality', 'check', NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-02 00:00:00', TIMESTAMP '2024-01-03 00:00:00', TIMESTAMP '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "error_table": "DQ.DQ_ERRORS_SALES_FEED", "rows_checked": 3, "rows_failed": 1, "rows_held": 1, "rows_released": 0, "errors": 1, "warnings": 0, "rows_waiting": 0, "new_errors": 1, "resolved_errors": 0, "rules_failed": []}', TIMESTAMP '2024-01-03 12:00:00');
