SET SESSION COLLATION ASCII;

SET SESSION CHARACTER SET UNICODE PASS THROUGH ON;

SET QUERY_BAND = 'dag=quality;task=check;' FOR SESSION;

LOCKING ROW FOR ACCESS SELECT DatabaseName FROM DBC.DatabasesV;

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'sales' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V')
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT TableName, TableKind FROM DBC.TablesVX
WHERE DatabaseName = 'sales' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O', 'V');

LOCKING ROW FOR ACCESS SELECT TableName, MAX(RowCount) FROM DBC.TableStatsV
WHERE DatabaseName = 'sales' (NOT CASESPECIFIC) AND RowCount IS NOT NULL GROUP BY TableName;

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'sales' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'shops' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT "dq_counts"."dq_column", "dq_counts"."dq_state", CAST(coalesce(sum(CAST("dq_counts"."dq_count" AS BIGINT)), 0) AS BIGINT) AS "dq_rows", CAST(count(*) AS BIGINT) AS "dq_values", min("dq_counts"."dq_n0") AS "dq_low0", max("dq_counts"."dq_n0") AS "dq_high0"
FROM (SELECT "dq_converted"."dq_column" AS "dq_column", "dq_converted"."dq_count" AS "dq_count", "dq_converted"."dq_state" AS "dq_state", "dq_converted"."dq_label" AS "dq_label", "dq_converted"."dq_n0" AS "dq_n0"
FROM (SELECT "dq_grouped"."dq_column" AS "dq_column", "dq_grouped"."dq_count" AS "dq_count", CASE WHEN ("dq_grouped"."dq_r0" IS NULL) THEN 1 ELSE 0 END AS "dq_state", CAST(NULL AS VARCHAR(102) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_label", CAST("dq_grouped"."dq_r0" AS BIGINT) AS "dq_n0"
FROM (SELECT CAST(CASE WHEN (grouping("dq_source"."dq_c0_0") = 0) THEN 0 END AS BIGINT) AS "dq_column", CAST(count(*) AS BIGINT) AS "dq_count", "dq_source"."dq_c0_0" AS "dq_r0"
FROM (SELECT "sales"."shops"."shop_id" AS "dq_c0_0"
FROM "sales"."shops"
WHERE (1 = 1)) AS "dq_source" GROUP BY GROUPING SETS(("dq_source"."dq_c0_0"))) AS "dq_grouped") AS "dq_converted") AS "dq_counts" GROUP BY "dq_counts"."dq_column", "dq_counts"."dq_state";

LOCKING ROW FOR ACCESS SELECT IndexType, ColumnName FROM DBC.IndicesVX
WHERE DatabaseName = 'sales' (NOT CASESPECIFIC) AND TableName = 'shops' (NOT CASESPECIFIC) AND UniqueFlag = 'Y'
AND IndexType IN ('K', 'P', 'Q') ORDER BY ColumnPosition;

LOCKING ROW FOR ACCESS SELECT IndexNumber, ColumnName FROM DBC.IndicesVX
WHERE DatabaseName = 'sales' (NOT CASESPECIFIC) AND TableName = 'shops' (NOT CASESPECIFIC) AND UniqueFlag = 'Y';

LOCKING ROW FOR ACCESS SELECT IndexID, ChildKeyColumn, ParentDB, ParentTable, ParentKeyColumn FROM DBC.All_RI_ChildrenVX
WHERE ChildDB = 'sales' (NOT CASESPECIFIC) AND ChildTable = 'shops' (NOT CASESPECIFIC) ORDER BY IndexID, ChildKeyColumn;

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'sales' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'visits' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT "dq_counts"."dq_column", "dq_counts"."dq_state", CAST(coalesce(sum(CAST("dq_counts"."dq_count" AS BIGINT)), 0) AS BIGINT) AS "dq_rows", CAST(count(*) AS BIGINT) AS "dq_values", min("dq_counts"."dq_n0") AS "dq_low0", max("dq_counts"."dq_n0") AS "dq_high0"
FROM (SELECT "dq_converted"."dq_column" AS "dq_column", "dq_converted"."dq_count" AS "dq_count", "dq_converted"."dq_state" AS "dq_state", "dq_converted"."dq_label" AS "dq_label", "dq_converted"."dq_n0" AS "dq_n0"
FROM (SELECT "dq_grouped"."dq_column" AS "dq_column", "dq_grouped"."dq_count" AS "dq_count", CASE WHEN ("dq_grouped"."dq_r0" IS NULL AND "dq_grouped"."dq_r1" IS NULL AND "dq_grouped"."dq_r2" IS NULL) THEN 1 ELSE 0 END AS "dq_state", (((SUBSTR(SUBSTR("dq_grouped"."dq_r2", 1, 102), 1, 102)) (VARCHAR(102), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_label", coalesce(CAST(("dq_grouped"."dq_r0" - DATE '1970-01-01') AS BIGINT), CAST("dq_grouped"."dq_r1" AS BIGINT), CAST((CHARACTER_LENGTH("dq_grouped"."dq_r2") - 1) AS BIGINT)) AS "dq_n0"
FROM (SELECT CAST(CASE WHEN (grouping("dq_source"."dq_c0_0") = 0) THEN 1 WHEN (grouping("dq_source"."dq_c1_0") = 0) THEN 0 WHEN (grouping("dq_source"."dq_c2_0") = 0) THEN 2 END AS BIGINT) AS "dq_column", CAST(count(*) AS BIGINT) AS "dq_count", "dq_source"."dq_c0_0" AS "dq_r0", "dq_source"."dq_c1_0" AS "dq_r1", "dq_source"."dq_c2_0" AS "dq_r2"
FROM (SELECT "sales"."visits"."visited_on" AS "dq_c0_0", "sales"."visits"."shop_id" AS "dq_c1_0", (("sales"."visits"."device" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AS "dq_c2_0"
FROM "sales"."visits"
WHERE (1 = 1)) AS "dq_source" GROUP BY GROUPING SETS(("dq_source"."dq_c0_0"), ("dq_source"."dq_c1_0"), ("dq_source"."dq_c2_0"))) AS "dq_grouped") AS "dq_converted") AS "dq_counts" GROUP BY "dq_counts"."dq_column", "dq_counts"."dq_state";

LOCKING ROW FOR ACCESS SELECT IndexType, ColumnName FROM DBC.IndicesVX
WHERE DatabaseName = 'sales' (NOT CASESPECIFIC) AND TableName = 'visits' (NOT CASESPECIFIC) AND UniqueFlag = 'Y'
AND IndexType IN ('K', 'P', 'Q') ORDER BY ColumnPosition;

LOCKING ROW FOR ACCESS SELECT IndexNumber, ColumnName FROM DBC.IndicesVX
WHERE DatabaseName = 'sales' (NOT CASESPECIFIC) AND TableName = 'visits' (NOT CASESPECIFIC) AND UniqueFlag = 'Y';

LOCKING ROW FOR ACCESS SELECT IndexID, ChildKeyColumn, ParentDB, ParentTable, ParentKeyColumn FROM DBC.All_RI_ChildrenVX
WHERE ChildDB = 'sales' (NOT CASESPECIFIC) AND ChildTable = 'visits' (NOT CASESPECIFIC) ORDER BY IndexID, ChildKeyColumn;

LOCKING ROW FOR ACCESS SELECT CAST(coalesce(sum(CAST(CASE WHEN ("dq_parent0"."dq_rows" IS NULL AND "dq_source"."dq_c0_0" IS NOT NULL) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_a0", max("dq_parent0"."dq_rows") AS "dq_a1"
FROM (SELECT "sales"."visits"."shop_id" AS "dq_c0_0"
FROM "sales"."visits"
WHERE (1 = 1)) AS "dq_source" LEFT OUTER JOIN (SELECT "dq_keys0"."dq_k0" AS "dq_k0", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM (SELECT "sales"."shops"."shop_id" AS "dq_k0"
FROM "sales"."shops"
WHERE (1 = 1)) AS "dq_keys0" GROUP BY "dq_keys0"."dq_k0") AS "dq_parent0" ON "dq_source"."dq_c0_0" = "dq_parent0"."dq_k0";

LOCKING ROW FOR ACCESS SELECT CAST(("dq_source"."dq_day" - DATE '1970-01-01') AS BIGINT) AS "dq_a0", CAST(count(*) AS BIGINT) AS "dq_a1", min("dq_source"."dq_tick") AS "dq_a2", max("dq_source"."dq_tick") AS "dq_a3"
FROM (SELECT "sales"."visits"."visited_on" AS "dq_day", CAST(("sales"."visits"."visited_on" - DATE '1970-01-01') AS BIGINT) AS "dq_tick"
FROM "sales"."visits"
WHERE "sales"."visits"."visited_on" > DATE '2023-01-09') AS "dq_source" GROUP BY "dq_source"."dq_day";

LOCKING ROW FOR ACCESS SELECT DISTINCT "dq_repeated"."dq_g0", "dq_repeated"."dq_g1", "dq_repeated"."dq_g2"
FROM (SELECT grouping("dq_source"."dq_c0") AS "dq_g0", grouping("dq_source"."dq_c1") AS "dq_g1", grouping("dq_source"."dq_c2") AS "dq_g2"
FROM (SELECT "sales"."visits"."shop_id" AS "dq_c0", "sales"."visits"."visited_on" AS "dq_c1", (("sales"."visits"."device" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AS "dq_c2"
FROM "sales"."visits"
WHERE (1 = 1)) AS "dq_source" GROUP BY GROUPING SETS(("dq_source"."dq_c0", "dq_source"."dq_c1"), ("dq_source"."dq_c0", "dq_source"."dq_c1", "dq_source"."dq_c2"))
HAVING count(*) > 1) AS "dq_repeated";

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_rows", max("dq_source"."dq_early") AS "dq_is_old", "dq_source"."dq_c0"
FROM (SELECT CASE WHEN ("sales"."visits"."visited_on" <= DATE '2024-01-05') THEN 1 ELSE 0 END AS "dq_early", (("sales"."visits"."device" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AS "dq_c0"
FROM "sales"."visits"
WHERE (1 = 1)) AS "dq_source" GROUP BY GROUPING SETS(("dq_source"."dq_c0"));
