SET TIME ZONE 'Europe Central';

SET SESSION COLLATION ASCII;

SET SESSION CHARACTER SET UNICODE PASS THROUGH ON;

SELECT DATABASE;

LOCKING ROW FOR ACCESS SELECT DatabaseName FROM DBC.DatabasesV;

LOCKING ROW FOR ACCESS SELECT TableName, TableKind FROM DBC.TablesVX
WHERE DatabaseName = 'site' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O', 'V');

LOCKING ROW FOR ACCESS SELECT TableName, MAX(RowCount) FROM DBC.TableStatsV
WHERE DatabaseName = 'site' (NOT CASESPECIFIC) AND RowCount IS NOT NULL GROUP BY TableName;

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'site' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'recent' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

HELP COLUMN "site"."recent".*;

LOCKING ROW FOR ACCESS SELECT IndexType, ColumnName FROM DBC.IndicesVX
WHERE DatabaseName = 'site' (NOT CASESPECIFIC) AND TableName = 'recent' (NOT CASESPECIFIC) AND UniqueFlag = 'Y'
AND IndexType IN ('K', 'P', 'Q') ORDER BY ColumnPosition;

LOCKING ROW FOR ACCESS SELECT IndexNumber, ColumnName FROM DBC.IndicesVX
WHERE DatabaseName = 'site' (NOT CASESPECIFIC) AND TableName = 'recent' (NOT CASESPECIFIC) AND UniqueFlag = 'Y';

LOCKING ROW FOR ACCESS SELECT IndexID, ChildKeyColumn, ParentDB, ParentTable, ParentKeyColumn FROM DBC.All_RI_ChildrenVX
WHERE ChildDB = 'site' (NOT CASESPECIFIC) AND ChildTable = 'recent' (NOT CASESPECIFIC) ORDER BY IndexID, ChildKeyColumn;

LOCKING ROW FOR ACCESS SELECT TableName FROM DBC.TablesVX WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O')
AND CreateTimeStamp < CURRENT_TIMESTAMP(0) - INTERVAL '7' DAY;

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'site.recent';

LOCKING ROW FOR ACCESS SELECT TableName, TableKind FROM DBC.TablesVX
WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O', 'V');

LOCKING ROW FOR ACCESS SELECT TableName, MAX(RowCount) FROM DBC.TableStatsV
WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND RowCount IS NOT NULL GROUP BY TableName;

CREATE MULTISET TABLE "dq"."dq_locks" ("lock_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) UNIQUE PRIMARY INDEX ("lock_name");

INSERT INTO "dq"."dq_locks" ("lock_name") VALUES ('site.recent');
