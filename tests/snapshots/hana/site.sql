SET TRANSACTION LOCK WAIT TIMEOUT 600000;

SELECT CURRENT_SCHEMA FROM DUMMY;

SELECT schema_name FROM sys.schemas;

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'SITE' AND table_name IN ('orders_all', UPPER('orders_all')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'SITE' AND view_name IN ('orders_all', UPPER('orders_all')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'SITE' AND synonym_name IN ('orders_all', UPPER('orders_all')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'SITE' AND UPPER(table_name) = UPPER('orders_all') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'SITE' AND UPPER(view_name) = UPPER('orders_all') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'SITE' AND UPPER(synonym_name) = UPPER('orders_all') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'PUBLIC' AND table_name IN ('orders_all', UPPER('orders_all')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'PUBLIC' AND view_name IN ('orders_all', UPPER('orders_all')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'PUBLIC' AND synonym_name IN ('orders_all', UPPER('orders_all')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'SITE' AND table_name = 'ORDERS' AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'SITE' AND view_name = 'ORDERS' AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'SITE' AND synonym_name = 'ORDERS' AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'ERP' AND table_name = 'VBAK' AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'ERP' AND view_name = 'VBAK' AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'ERP' AND synonym_name = 'VBAK' AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.table_columns WHERE schema_name = 'ERP' AND table_name = 'VBAK'
UNION ALL SELECT view_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.view_columns WHERE schema_name = 'ERP' AND view_name = 'VBAK'
ORDER BY 1, 2;

SELECT column_name FROM sys.constraints
WHERE schema_name = 'ERP' AND table_name = 'VBAK' AND is_primary_key = 'TRUE' ORDER BY position;

SELECT constraint_name, column_name FROM sys.constraints
WHERE schema_name = 'ERP' AND table_name = 'VBAK' AND is_unique_key = 'TRUE';

SELECT constraint_name, column_name,
referenced_schema_name, referenced_table_name, referenced_column_name
FROM sys.referential_constraints
WHERE schema_name = 'ERP' AND table_name = 'VBAK' ORDER BY constraint_name, position;

SELECT table_name FROM sys.tables
WHERE schema_name = 'dq' AND create_time < ADD_DAYS(CURRENT_TIMESTAMP, -7);

SELECT "LOCK_NAME" FROM "DQ"."DQ_LOCKS" WHERE "LOCK_NAME" = 'public.orders_all' FOR UPDATE NOWAIT;

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'dq' AND table_name IN ('DQ_LOCKS', UPPER('DQ_LOCKS')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'dq' AND view_name IN ('DQ_LOCKS', UPPER('DQ_LOCKS')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'dq' AND synonym_name IN ('DQ_LOCKS', UPPER('DQ_LOCKS')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'dq' AND UPPER(table_name) = UPPER('DQ_LOCKS') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'dq' AND UPPER(view_name) = UPPER('DQ_LOCKS') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'dq' AND UPPER(synonym_name) = UPPER('DQ_LOCKS') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

CREATE COLUMN TABLE "DQ"."DQ_LOCKS" ("LOCK_NAME" NVARCHAR(300) PRIMARY KEY);

INSERT INTO "DQ"."DQ_LOCKS" ("LOCK_NAME") VALUES ('public.orders_all');
