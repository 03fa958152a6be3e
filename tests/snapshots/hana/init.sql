-- client info APPLICATION=airflow-dq

-- client info APPLICATIONSOURCE=quality

-- client info APPLICATIONACTION=check

SET TRANSACTION LOCK WAIT TIMEOUT 600000;

SELECT schema_name FROM sys.schemas;

SELECT table_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.table_columns WHERE schema_name = 'SALES'
UNION ALL SELECT view_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.view_columns WHERE schema_name = 'SALES'
ORDER BY 1, 2;

SELECT t.table_name, 0, m.record_count
FROM (SELECT table_name FROM sys.tables WHERE schema_name = 'SALES' AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE') AS t
LEFT JOIN sys.m_tables AS m ON m.schema_name = 'SALES' AND m.table_name = t.table_name
UNION ALL SELECT view_name, 1, NULL FROM sys.views WHERE schema_name = 'SALES' AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY';

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'SALES' AND table_name IN ('SHOPS', UPPER('SHOPS')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'SALES' AND view_name IN ('SHOPS', UPPER('SHOPS')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'SALES' AND synonym_name IN ('SHOPS', UPPER('SHOPS')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'SALES' AND UPPER(table_name) = UPPER('SHOPS') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'SALES' AND UPPER(view_name) = UPPER('SHOPS') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'SALES' AND UPPER(synonym_name) = UPPER('SHOPS') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.table_columns WHERE schema_name = 'SALES' AND table_name = 'SHOPS'
UNION ALL SELECT view_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.view_columns WHERE schema_name = 'SALES' AND view_name = 'SHOPS'
ORDER BY 1, 2;

SELECT "DQ_COUNTS"."DQ_COLUMN", "DQ_COUNTS"."DQ_STATE", CAST(coalesce(sum(CAST("DQ_COUNTS"."DQ_COUNT" AS BIGINT)), 0) AS BIGINT) AS "DQ_ROWS", CAST(count(*) AS BIGINT) AS "DQ_VALUES", min("DQ_COUNTS"."DQ_N0") AS "DQ_LOW0", max("DQ_COUNTS"."DQ_N0") AS "DQ_HIGH0"
FROM (SELECT "DQ_CONVERTED"."DQ_COLUMN" AS "DQ_COLUMN", "DQ_CONVERTED"."DQ_COUNT" AS "DQ_COUNT", "DQ_CONVERTED"."DQ_STATE" AS "DQ_STATE", "DQ_CONVERTED"."DQ_LABEL" AS "DQ_LABEL", "DQ_CONVERTED"."DQ_N0" AS "DQ_N0"
FROM (SELECT "DQ_GROUPED"."DQ_COLUMN" AS "DQ_COLUMN", "DQ_GROUPED"."DQ_COUNT" AS "DQ_COUNT", CASE WHEN ("DQ_GROUPED"."DQ_R0" IS NULL) THEN 1 ELSE 0 END AS "DQ_STATE", CAST(NULL AS NVARCHAR(102)) AS "DQ_LABEL", CAST("DQ_GROUPED"."DQ_R0" AS BIGINT) AS "DQ_N0"
FROM (SELECT CAST(CASE WHEN (grouping("DQ_SOURCE"."DQ_C0_0") = 0) THEN 0 END AS BIGINT) AS "DQ_COLUMN", CAST(count(*) AS BIGINT) AS "DQ_COUNT", "DQ_SOURCE"."DQ_C0_0" AS "DQ_R0"
FROM (SELECT "SHOPS"."SHOP_ID" AS "DQ_C0_0"
FROM "SALES"."SHOPS"
WHERE (1 = 1)) AS "DQ_SOURCE" GROUP BY GROUPING SETS(("DQ_SOURCE"."DQ_C0_0"))) AS "DQ_GROUPED") AS "DQ_CONVERTED") AS "DQ_COUNTS" GROUP BY "DQ_COUNTS"."DQ_COLUMN", "DQ_COUNTS"."DQ_STATE";

SELECT column_name FROM sys.constraints
WHERE schema_name = 'SALES' AND table_name = 'SHOPS' AND is_primary_key = 'TRUE' ORDER BY position;

SELECT constraint_name, column_name FROM sys.constraints
WHERE schema_name = 'SALES' AND table_name = 'SHOPS' AND is_unique_key = 'TRUE';

SELECT constraint_name, column_name,
referenced_schema_name, referenced_table_name, referenced_column_name
FROM sys.referential_constraints
WHERE schema_name = 'SALES' AND table_name = 'SHOPS' ORDER BY constraint_name, position;

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'SALES' AND table_name IN ('VISITS', UPPER('VISITS')) AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'SALES' AND view_name IN ('VISITS', UPPER('VISITS')) AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'SALES' AND synonym_name IN ('VISITS', UPPER('VISITS')) AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, 0, NULL, NULL FROM sys.tables WHERE schema_name = 'SALES' AND UPPER(table_name) = UPPER('VISITS') AND is_user_defined_type = 'FALSE' AND is_temporary = 'FALSE'
UNION ALL SELECT view_name, 1, NULL, NULL FROM sys.views WHERE schema_name = 'SALES' AND UPPER(view_name) = UPPER('VISITS') AND has_parameters = 'FALSE' AND view_type <> 'HIERARCHY'
UNION ALL SELECT synonym_name, 0, object_schema, object_name FROM sys.synonyms
WHERE schema_name = 'SALES' AND UPPER(synonym_name) = UPPER('VISITS') AND is_valid = 'TRUE'
AND (COALESCE(object_database, '') = ''
OR object_database IN (SELECT database_name FROM sys.m_database));

SELECT table_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.table_columns WHERE schema_name = 'SALES' AND table_name = 'VISITS'
UNION ALL SELECT view_name, position, column_name, is_nullable, data_type_name, length, scale
FROM sys.view_columns WHERE schema_name = 'SALES' AND view_name = 'VISITS'
ORDER BY 1, 2;

SELECT "DQ_COUNTS"."DQ_COLUMN", "DQ_COUNTS"."DQ_STATE", CAST(coalesce(sum(CAST("DQ_COUNTS"."DQ_COUNT" AS BIGINT)), 0) AS BIGINT) AS "DQ_ROWS", CAST(count(*) AS BIGINT) AS "DQ_VALUES", min("DQ_COUNTS"."DQ_N0") AS "DQ_LOW0", max("DQ_COUNTS"."DQ_N0") AS "DQ_HIGH0"
FROM (SELECT "DQ_CONVERTED"."DQ_COLUMN" AS "DQ_COLUMN", "DQ_CONVERTED"."DQ_COUNT" AS "DQ_COUNT", "DQ_CONVERTED"."DQ_STATE" AS "DQ_STATE", "DQ_CONVERTED"."DQ_LABEL" AS "DQ_LABEL", "DQ_CONVERTED"."DQ_N0" AS "DQ_N0"
FROM (SELECT "DQ_GROUPED"."DQ_COLUMN" AS "DQ_COLUMN", "DQ_GROUPED"."DQ_COUNT" AS "DQ_COUNT", CASE WHEN ("DQ_GROUPED"."DQ_R0" IS NULL AND "DQ_GROUPED"."DQ_R1" IS NULL AND "DQ_GROUPED"."DQ_R2" IS NULL) THEN 1 WHEN ("DQ_GROUPED"."DQ_R0" < DATE '0001-01-01') THEN 5 ELSE 0 END AS "DQ_STATE", CAST(SUBSTRING(SUBSTRING("DQ_GROUPED"."DQ_R2", 1, 102), 1, 102) AS NVARCHAR(102)) AS "DQ_LABEL", coalesce(CASE WHEN (NOT ("DQ_GROUPED"."DQ_R0" < DATE '0001-01-01')) THEN CAST((365 * (YEAR("DQ_GROUPED"."DQ_R0") - CASE WHEN MONTH("DQ_GROUPED"."DQ_R0") < 3 THEN 1 ELSE 0 END) + FLOOR((YEAR("DQ_GROUPED"."DQ_R0") - CASE WHEN MONTH("DQ_GROUPED"."DQ_R0") < 3 THEN 1 ELSE 0 END) / 4) - FLOOR((YEAR("DQ_GROUPED"."DQ_R0") - CASE WHEN MONTH("DQ_GROUPED"."DQ_R0") < 3 THEN 1 ELSE 0 END) / 100) + FLOOR((YEAR("DQ_GROUPED"."DQ_R0") - CASE WHEN MONTH("DQ_GROUPED"."DQ_R0") < 3 THEN 1 ELSE 0 END) / 400) + FLOOR((153 * MOD(MONTH("DQ_GROUPED"."DQ_R0") + 9, 12) + 2) / 5) + DAYOFMONTH("DQ_GROUPED"."DQ_R0") - 719469) AS BIGINT) END, CAST("DQ_GROUPED"."DQ_R1" AS BIGINT), CAST((LENGTH("DQ_GROUPED"."DQ_R2") - 0) AS BIGINT)) AS "DQ_N0"
FROM (SELECT CAST(CASE WHEN (grouping("DQ_SOURCE"."DQ_C0_0") = 0) THEN 1 WHEN (grouping("DQ_SOURCE"."DQ_C1_0") = 0) THEN 0 WHEN (grouping("DQ_SOURCE"."DQ_C2_0") = 0) THEN 2 END AS BIGINT) AS "DQ_COLUMN", CAST(count(*) AS BIGINT) AS "DQ_COUNT", "DQ_SOURCE"."DQ_C0_0" AS "DQ_R0", "DQ_SOURCE"."DQ_C1_0" AS "DQ_R1", "DQ_SOURCE"."DQ_C2_0" AS "DQ_R2"
FROM (SELECT "VISITS"."VISITED_ON" AS "DQ_C0_0", "VISITS"."SHOP_ID" AS "DQ_C1_0", TO_NVARCHAR("VISITS"."DEVICE") AS "DQ_C2_0"
FROM "SALES"."VISITS"
WHERE (1 = 1)) AS "DQ_SOURCE" GROUP BY GROUPING SETS(("DQ_SOURCE"."DQ_C0_0"), ("DQ_SOURCE"."DQ_C1_0"), ("DQ_SOURCE"."DQ_C2_0"))) AS "DQ_GROUPED") AS "DQ_CONVERTED") AS "DQ_COUNTS" GROUP BY "DQ_COUNTS"."DQ_COLUMN", "DQ_COUNTS"."DQ_STATE";

SELECT column_name FROM sys.constraints
WHERE schema_name = 'SALES' AND table_name = 'VISITS' AND is_primary_key = 'TRUE' ORDER BY position;

SELECT constraint_name, column_name FROM sys.constraints
WHERE schema_name = 'SALES' AND table_name = 'VISITS' AND is_unique_key = 'TRUE';

SELECT constraint_name, column_name,
referenced_schema_name, referenced_table_name, referenced_column_name
FROM sys.referential_constraints
WHERE schema_name = 'SALES' AND table_name = 'VISITS' ORDER BY constraint_name, position;

SELECT CAST(coalesce(sum(CAST(CASE WHEN ("DQ_PARENT0"."DQ_ROWS" IS NULL AND "DQ_SOURCE"."DQ_C0_0" IS NOT NULL) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "DQ_A0", max("DQ_PARENT0"."DQ_ROWS") AS "DQ_A1"
FROM (SELECT "VISITS"."SHOP_ID" AS "DQ_C0_0"
FROM "SALES"."VISITS"
WHERE (1 = 1)) AS "DQ_SOURCE" LEFT OUTER JOIN (SELECT "DQ_KEYS0"."DQ_K0" AS "DQ_K0", CAST(count(*) AS BIGINT) AS "DQ_ROWS"
FROM (SELECT "SHOPS"."SHOP_ID" AS "DQ_K0"
FROM "SALES"."SHOPS"
WHERE (1 = 1)) AS "DQ_KEYS0" GROUP BY "DQ_KEYS0"."DQ_K0") AS "DQ_PARENT0" ON "DQ_SOURCE"."DQ_C0_0" = "DQ_PARENT0"."DQ_K0";

SELECT CAST((365 * (YEAR("DQ_SOURCE"."DQ_DAY") - CASE WHEN MONTH("DQ_SOURCE"."DQ_DAY") < 3 THEN 1 ELSE 0 END) + FLOOR((YEAR("DQ_SOURCE"."DQ_DAY") - CASE WHEN MONTH("DQ_SOURCE"."DQ_DAY") < 3 THEN 1 ELSE 0 END) / 4) - FLOOR((YEAR("DQ_SOURCE"."DQ_DAY") - CASE WHEN MONTH("DQ_SOURCE"."DQ_DAY") < 3 THEN 1 ELSE 0 END) / 100) + FLOOR((YEAR("DQ_SOURCE"."DQ_DAY") - CASE WHEN MONTH("DQ_SOURCE"."DQ_DAY") < 3 THEN 1 ELSE 0 END) / 400) + FLOOR((153 * MOD(MONTH("DQ_SOURCE"."DQ_DAY") + 9, 12) + 2) / 5) + DAYOFMONTH("DQ_SOURCE"."DQ_DAY") - 719469) AS BIGINT) AS "DQ_A0", CAST(count(*) AS BIGINT) AS "DQ_A1", min("DQ_SOURCE"."DQ_TICK") AS "DQ_A2", max("DQ_SOURCE"."DQ_TICK") AS "DQ_A3"
FROM (SELECT "VISITS"."VISITED_ON" AS "DQ_DAY", CAST((365 * (YEAR("VISITS"."VISITED_ON") - CASE WHEN MONTH("VISITS"."VISITED_ON") < 3 THEN 1 ELSE 0 END) + FLOOR((YEAR("VISITS"."VISITED_ON") - CASE WHEN MONTH("VISITS"."VISITED_ON") < 3 THEN 1 ELSE 0 END) / 4) - FLOOR((YEAR("VISITS"."VISITED_ON") - CASE WHEN MONTH("VISITS"."VISITED_ON") < 3 THEN 1 ELSE 0 END) / 100) + FLOOR((YEAR("VISITS"."VISITED_ON") - CASE WHEN MONTH("VISITS"."VISITED_ON") < 3 THEN 1 ELSE 0 END) / 400) + FLOOR((153 * MOD(MONTH("VISITS"."VISITED_ON") + 9, 12) + 2) / 5) + DAYOFMONTH("VISITS"."VISITED_ON") - 719469) AS BIGINT) AS "DQ_TICK"
FROM "SALES"."VISITS"
WHERE "VISITS"."VISITED_ON" > DATE '2023-01-09') AS "DQ_SOURCE" GROUP BY "DQ_SOURCE"."DQ_DAY";

SELECT DISTINCT "DQ_REPEATED"."DQ_G0", "DQ_REPEATED"."DQ_G1", "DQ_REPEATED"."DQ_G2"
FROM (SELECT grouping("DQ_SOURCE"."DQ_C0") AS "DQ_G0", grouping("DQ_SOURCE"."DQ_C1") AS "DQ_G1", grouping("DQ_SOURCE"."DQ_C2") AS "DQ_G2"
FROM (SELECT "VISITS"."SHOP_ID" AS "DQ_C0", "VISITS"."VISITED_ON" AS "DQ_C1", TO_NVARCHAR("VISITS"."DEVICE") AS "DQ_C2"
FROM "SALES"."VISITS"
WHERE (1 = 1)) AS "DQ_SOURCE" GROUP BY GROUPING SETS(("DQ_SOURCE"."DQ_C0", "DQ_SOURCE"."DQ_C1"), ("DQ_SOURCE"."DQ_C0", "DQ_SOURCE"."DQ_C1", "DQ_SOURCE"."DQ_C2"))
HAVING count(*) > 1) AS "DQ_REPEATED";

SELECT CAST(count(*) AS BIGINT) AS "DQ_ROWS", max("DQ_SOURCE"."DQ_EARLY") AS "DQ_IS_OLD", "DQ_SOURCE"."DQ_C0"
FROM (SELECT CASE WHEN ("VISITS"."VISITED_ON" <= DATE '2024-01-05') THEN 1 ELSE 0 END AS "DQ_EARLY", TO_NVARCHAR("VISITS"."DEVICE") AS "DQ_C0"
FROM "SALES"."VISITS"
WHERE (1 = 1)) AS "DQ_SOURCE" GROUP BY GROUPING SETS(("DQ_SOURCE"."DQ_C0"));
