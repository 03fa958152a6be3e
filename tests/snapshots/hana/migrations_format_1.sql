-- client info APPLICATION=airflow-dq

-- client info APPLICATIONSOURCE=quality

-- client info APPLICATIONACTION=check

SET TRANSACTION LOCK WAIT TIMEOUT 600000;

SELECT schema_name FROM sys.schemas;

SELECT table_name FROM sys.tables WHERE schema_name = 'DQ' AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name FROM sys.views WHERE schema_name = 'DQ' AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY';

SELECT "DQ_STORE"."FORMAT_VERSION"
FROM "DQ"."DQ_STORE";

-- client info APPLICATION=airflow-dq

-- client info APPLICATIONSOURCE=quality

-- client info APPLICATIONACTION=check

-- autocommit off

SELECT "LOCK_NAME" FROM "DQ"."DQ_LOCKS" WHERE "LOCK_NAME" = 'dq.dq_store' FOR UPDATE NOWAIT;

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

SELECT table_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.table_columns WHERE schema_name = 'DQ' AND table_name = 'DQ_RULE_RESULT_LOG'
UNION ALL SELECT view_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.view_columns WHERE schema_name = 'DQ' AND view_name = 'DQ_RULE_RESULT_LOG'
ORDER BY 1, 2;

ALTER TABLE "DQ"."DQ_RULE_RESULT_LOG" ADD ("OWNER" NVARCHAR(300));

ALTER TABLE "DQ"."DQ_RULE_RESULT_LOG" ADD ("TAGS" NVARCHAR(2000));

ALTER TABLE "DQ"."DQ_RULE_RESULT_LOG" ADD ("RULE_SOURCE" NVARCHAR(2000));

ALTER TABLE "DQ"."DQ_RULE_RESULT_LOG" ADD ("ROWS_LATE_FAILED" BIGINT);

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

SELECT table_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.table_columns WHERE schema_name = 'DQ' AND table_name = 'DQ_RULES'
UNION ALL SELECT view_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.view_columns WHERE schema_name = 'DQ' AND view_name = 'DQ_RULES'
ORDER BY 1, 2;

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (2, 'record the columns that users added to dq_rules', TIMESTAMP '2024-01-03 12:00:00');

ALTER TABLE "DQ"."DQ_RULES" ADD ("SQL" NCLOB);

ALTER TABLE "DQ"."DQ_RULES" ADD ("MAX_AGE" NVARCHAR(300));

ALTER TABLE "DQ"."DQ_RULES" ADD ("GROUP_BY" NVARCHAR(2000));

ALTER TABLE "DQ"."DQ_RULES" ADD ("EQUALS_QUERY" NCLOB);

ALTER TABLE "DQ"."DQ_RULES" ADD ("EQUALS_CONN_ID" NVARCHAR(300));

ALTER TABLE "DQ"."DQ_RULES" ADD ("TOLERANCE" NVARCHAR(300));

ALTER TABLE "DQ"."DQ_RULES" ADD ("ANOMALY" NVARCHAR(300));

ALTER TABLE "DQ"."DQ_RULES" ADD ("SENSITIVITY" NVARCHAR(300));

ALTER TABLE "DQ"."DQ_RULES" ADD ("REF_TABLE" NVARCHAR(300));

ALTER TABLE "DQ"."DQ_RULES" ADD ("REF_COLUMNS" NVARCHAR(2000));

ALTER TABLE "DQ"."DQ_RULES" ADD ("MAX_FAILED_RATE" NVARCHAR(300));

ALTER TABLE "DQ"."DQ_RULES" ADD ("MAX_FAILED_ROWS" NVARCHAR(300));

ALTER TABLE "DQ"."DQ_RULES" ADD ("OWNER" NVARCHAR(300));

ALTER TABLE "DQ"."DQ_RULES" ADD ("TAGS" NVARCHAR(2000));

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

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'SITE' AND table_name IN ('errors', UPPER('errors')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'SITE' AND view_name IN ('errors', UPPER('errors')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'SITE' AND synonym_name IN ('errors', UPPER('errors')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'SITE' AND UPPER(table_name) = UPPER('errors') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'SITE' AND UPPER(view_name) = UPPER('errors') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'SITE' AND UPPER(synonym_name) = UPPER('errors') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.table_columns WHERE schema_name = 'SITE' AND table_name = 'ERRORS'
UNION ALL SELECT view_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.view_columns WHERE schema_name = 'SITE' AND view_name = 'ERRORS'
ORDER BY 1, 2;

ALTER TABLE "SITE"."ERRORS" ADD ("DQ_TASK" NVARCHAR(2000));

ALTER TABLE "SITE"."ERRORS" ADD ("DQ_DEFINITION" NVARCHAR(300));

SELECT "DQ_FOUND"."DQ_RUN_ID", "DQ_FOUND"."DQ_RULE_ID", "DQ_RUN_LOG"."DAG_ID", "DQ_RUN_LOG"."TASK_ID", "DQ_RUN_LOG"."MAP_INDEX", "DQ_RULE_RESULT_LOG"."RULE_TEXT", "DQ_RULE_RESULT_LOG"."SEVERITY"
FROM (SELECT DISTINCT "ERRORS"."DQ_RUN_ID" AS "DQ_RUN_ID", "ERRORS"."DQ_RULE_ID" AS "DQ_RULE_ID"
FROM "SITE"."ERRORS"
WHERE "ERRORS"."DQ_RESOLVED_AT" IS NULL OR "ERRORS"."DQ_RESOLUTION" = 'waived' AND "ERRORS"."DQ_WAIVER_ENDED_AT" IS NULL) AS "DQ_FOUND" JOIN "DQ"."DQ_RUN_LOG" ON "DQ_RUN_LOG"."DQ_RUN_ID" = "DQ_FOUND"."DQ_RUN_ID" LEFT OUTER JOIN "DQ"."DQ_RULE_RESULT_LOG" ON "DQ_RULE_RESULT_LOG"."DQ_RUN_ID" = "DQ_FOUND"."DQ_RUN_ID" AND "DQ_RULE_RESULT_LOG"."RULE_ID" = "DQ_FOUND"."DQ_RULE_ID" ORDER BY "DQ_RULE_RESULT_LOG"."LOGGED_AT";

SELECT table_name FROM sys.tables
WHERE schema_name = 'DQ' AND create_time < ADD_DAYS(CURRENT_TIMESTAMP, -7);

CREATE COLUMN TABLE "DQ"."DQ_WORK_FINDERS" ("DQ_RUN_ID" NVARCHAR(300), "DQ_RULE_ID" NVARCHAR(300), "DQ_TASK" NVARCHAR(2000), "DQ_DEFINITION" NVARCHAR(300));

-- autocommit off

SET TRANSACTION ISOLATION LEVEL REPEATABLE READ;

INSERT INTO "DQ"."DQ_WORK_FINDERS" ("DQ_RUN_ID", "DQ_RULE_ID", "DQ_TASK", "DQ_DEFINITION") VALUES ('r', '0', 'quality.check', NULL);

MERGE INTO "SITE"."ERRORS" USING "DQ"."DQ_WORK_FINDERS"
ON "ERRORS"."DQ_RUN_ID" = "DQ_WORK_FINDERS"."DQ_RUN_ID" AND "ERRORS"."DQ_RULE_ID" = "DQ_WORK_FINDERS"."DQ_RULE_ID"
WHEN MATCHED THEN UPDATE SET "DQ_TASK" = "DQ_WORK_FINDERS"."DQ_TASK", "DQ_DEFINITION" = "DQ_WORK_FINDERS"."DQ_DEFINITION";

-- commit

DROP TABLE "DQ"."DQ_WORK_FINDERS";

ALTER TABLE "SITE"."ERRORS" ADD ("DQ_WAIVER_EXPIRES_AT" TIMESTAMP);

ALTER TABLE "SITE"."ERRORS" ADD ("DQ_WAIVER_REVOKED_BY" NVARCHAR(300));
