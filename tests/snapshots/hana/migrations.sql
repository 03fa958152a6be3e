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

CREATE COLUMN TABLE "DQ"."DQ_STORE_OBJECTS" ("KIND" NVARCHAR(300), "OBJECT_SCHEMA" NVARCHAR(300), "OBJECT_NAME" NVARCHAR(300), "SCHEMA_NAME" NVARCHAR(300), "TABLE_NAME" NVARCHAR(300), "LOGGED_AT" TIMESTAMP);

CREATE COLUMN TABLE "DQ"."DQ_HISTORY_ZONES" ("SCHEMA_NAME" NVARCHAR(300), "TABLE_NAME" NVARCHAR(300), "LOAD_NUMBER" BIGINT, "DAY_ZONE" NVARCHAR(300), "CLOCK_ZONE" NVARCHAR(300));

CREATE COLUMN TABLE "DQ"."DQ_TASK_CLAIM_LOG" ("SCHEMA_NAME" NVARCHAR(300), "TABLE_NAME" NVARCHAR(300), "TASK" NVARCHAR(2000), "CLAIM" NCLOB, "LOGGED_AT" TIMESTAMP);

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT")
SELECT 2, 'register the per-table objects', TIMESTAMP '2024-01-03 12:00:00' FROM DUMMY
UNION ALL SELECT 2, 'give the tables a replica identity', TIMESTAMP '2024-01-03 12:00:00' FROM DUMMY
UNION ALL SELECT 2, 'record the zones of history targets', TIMESTAMP '2024-01-03 12:00:00' FROM DUMMY
UNION ALL SELECT 2, 'record what started each history load', TIMESTAMP '2024-01-03 12:00:00' FROM DUMMY
UNION ALL SELECT 2, 'add owners and tags to the results of rules', TIMESTAMP '2024-01-03 12:00:00' FROM DUMMY
UNION ALL SELECT 2, 'add sources and late rows to the results of rules', TIMESTAMP '2024-01-03 12:00:00' FROM DUMMY
UNION ALL SELECT 2, 'tie cleanings to their previews, and explain skipped cells', TIMESTAMP '2024-01-03 12:00:00' FROM DUMMY
UNION ALL SELECT 2, 'show only the last try''s results', TIMESTAMP '2024-01-03 12:00:00' FROM DUMMY
UNION ALL SELECT 2, 'name the task and the rule of each error', TIMESTAMP '2024-01-03 12:00:00' FROM DUMMY
UNION ALL SELECT 2, 'record the columns that users added to dq_rules', TIMESTAMP '2024-01-03 12:00:00' FROM DUMMY
UNION ALL SELECT 2, 'add the fields of table rules to dq_rules', TIMESTAMP '2024-01-03 12:00:00' FROM DUMMY
UNION ALL SELECT 2, 'add owners and tags to dq_rules', TIMESTAMP '2024-01-03 12:00:00' FROM DUMMY
UNION ALL SELECT 2, 'add groups to holds and revokers to waivers', TIMESTAMP '2024-01-03 12:00:00' FROM DUMMY
UNION ALL SELECT 2, 'count the rows that a NULL expression changes', TIMESTAMP '2024-01-03 12:00:00' FROM DUMMY;

INSERT INTO "DQ"."DQ_STORE" ("FORMAT_VERSION") VALUES (2);

-- rollback

CREATE COLUMN TABLE "DQ"."DQ_NOTE_LOG" ("DQ_RUN_ID" NVARCHAR(300), "LOGGED_AT" TIMESTAMP);

CREATE VIEW "DQ"."DQ_NOTES" AS
SELECT "DQ_RANKED"."DQ_RUN_ID", "DQ_RANKED"."LOGGED_AT"
FROM (SELECT "DQ_NOTE_LOG"."DQ_RUN_ID" AS "DQ_RUN_ID", "DQ_NOTE_LOG"."LOGGED_AT" AS "LOGGED_AT", rank() OVER (PARTITION BY "DQ_NOTE_LOG"."DQ_RUN_ID" ORDER BY "DQ_NOTE_LOG"."LOGGED_AT" DESC) AS "DQ_RECENCY"
FROM "DQ"."DQ_NOTE_LOG") AS "DQ_RANKED"
WHERE "DQ_RANKED"."DQ_RECENCY" <= 1;

INSERT INTO "DQ"."DQ_NOTE_LOG" ("DQ_RUN_ID", "LOGGED_AT") VALUES ('first', TIMESTAMP '2024-01-03 12:00:00');

SELECT "DQ_STORE"."FORMAT_VERSION"
FROM "DQ"."DQ_STORE";

SELECT "DQ_STORE_MIGRATIONS"."NAME"
FROM "DQ"."DQ_STORE_MIGRATIONS";

-- client info APPLICATION=airflow-dq

-- client info APPLICATIONSOURCE=quality

-- client info APPLICATIONACTION=check

-- autocommit off

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_NOTE_LOG', UPPER('DQ_NOTE_LOG')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_NOTE_LOG', UPPER('DQ_NOTE_LOG')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_NOTE_LOG', UPPER('DQ_NOTE_LOG')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_NOTE_LOG') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_NOTE_LOG') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_NOTE_LOG') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.table_columns WHERE schema_name = 'DQ' AND table_name = 'DQ_NOTE_LOG'
UNION ALL SELECT view_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.view_columns WHERE schema_name = 'DQ' AND view_name = 'DQ_NOTE_LOG'
ORDER BY 1, 2;

ALTER TABLE "DQ"."DQ_NOTE_LOG" ADD ("AUTHOR" NVARCHAR(300));

ALTER TABLE "DQ"."DQ_NOTE_LOG" ADD ("WORDS" BIGINT);

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_NOTES', UPPER('DQ_NOTES')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_NOTES', UPPER('DQ_NOTES')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_NOTES', UPPER('DQ_NOTES')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_NOTES') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_NOTES') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_NOTES') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.table_columns WHERE schema_name = 'DQ' AND table_name = 'DQ_NOTES'
UNION ALL SELECT view_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.view_columns WHERE schema_name = 'DQ' AND view_name = 'DQ_NOTES'
ORDER BY 1, 2;

CREATE OR REPLACE VIEW "DQ"."DQ_NOTES" AS
SELECT "DQ_VIEW"."DQ_RUN_ID", "DQ_VIEW"."LOGGED_AT", "DQ_VIEW"."AUTHOR", "DQ_VIEW"."WORDS"
FROM (SELECT "DQ_RANKED"."DQ_RUN_ID" AS "DQ_RUN_ID", "DQ_RANKED"."AUTHOR" AS "AUTHOR", "DQ_RANKED"."WORDS" AS "WORDS", "DQ_RANKED"."LOGGED_AT" AS "LOGGED_AT"
FROM (SELECT "DQ_NOTE_LOG"."DQ_RUN_ID" AS "DQ_RUN_ID", "DQ_NOTE_LOG"."AUTHOR" AS "AUTHOR", "DQ_NOTE_LOG"."WORDS" AS "WORDS", "DQ_NOTE_LOG"."LOGGED_AT" AS "LOGGED_AT", rank() OVER (PARTITION BY "DQ_NOTE_LOG"."DQ_RUN_ID" ORDER BY "DQ_NOTE_LOG"."LOGGED_AT" DESC) AS "DQ_RECENCY"
FROM "DQ"."DQ_NOTE_LOG") AS "DQ_RANKED"
WHERE "DQ_RANKED"."DQ_RECENCY" <= 1) AS "DQ_VIEW";

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND table_name IN ('DQ_UNUSED_LOG', UPPER('DQ_UNUSED_LOG')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND view_name IN ('DQ_UNUSED_LOG', UPPER('DQ_UNUSED_LOG')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND synonym_name IN ('DQ_UNUSED_LOG', UPPER('DQ_UNUSED_LOG')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'DQ' AND UPPER(table_name) = UPPER('DQ_UNUSED_LOG') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'DQ' AND UPPER(view_name) = UPPER('DQ_UNUSED_LOG') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'DQ' AND UPPER(synonym_name) = UPPER('DQ_UNUSED_LOG') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

UPDATE "DQ"."DQ_NOTE_LOG" SET "WORDS"=7 WHERE "DQ_NOTE_LOG"."WORDS" IS NULL;

INSERT INTO "DQ"."DQ_STORE_MIGRATIONS" ("FORMAT_VERSION", "NAME", "LOGGED_AT") VALUES (3, 'count the words', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "DQ"."DQ_STORE" ("FORMAT_VERSION") VALUES (3);

-- rollback
