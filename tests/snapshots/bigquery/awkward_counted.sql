CREATE VIEW `project`.`site`.`recent` AS
SELECT `feed`.`code`, `feed`.`branch`, `feed`.`name`, `feed`.`widest`, `feed`.`widest_latin`, `feed`.`body`, `feed`.`doc`, `feed`.`place`, `feed`.`sizes`, `feed`.`seen`, `feed`.`zoned`, `feed`.`day`, `feed`.`fine`, `feed`.`status`
FROM `project`.`site`.`feed`
WHERE (1 = 1);

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`site`.`recent`
WHERE 1 = 0 AND (LENGTH(IF(`recent`.`body` IS NULL, NULL, TO_JSON_STRING(`recent`.`body`))) > 3000 OR NOT REGEXP_CONTAINS(COLLATE(IF(`recent`.`doc` IS NULL, NULL, TO_JSON_STRING(`recent`.`doc`)), ''), 'Ω') OR `recent`.`sizes` IS NOT NULL) AND (`recent`.`day` >= DATE '0001-01-01' OR `recent`.`day` IS NULL);

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`site`.`recent`
WHERE 1 = 0 AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT COLLATE(CAST(`recent`.`name` AS STRING), '') AS `dq_u0`, COLLATE(CAST(`recent`.`widest` AS STRING), '') AS `dq_u1`
FROM `project`.`site`.`recent`
WHERE `recent`.`day` >= DATE '0001-01-01' OR `recent`.`day` IS NULL GROUP BY COLLATE(CAST(`recent`.`name` AS STRING), ''), COLLATE(CAST(`recent`.`widest` AS STRING), '')
HAVING count(*) > 1) AS `dq_repeated`
WHERE `dq_repeated`.`dq_u0` = COLLATE(CAST(`recent`.`name` AS STRING), '') AND `dq_repeated`.`dq_u1` = COLLATE(CAST(`recent`.`widest` AS STRING), ''))) AND (`recent`.`day` >= DATE '0001-01-01' OR `recent`.`day` IS NULL);

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`site`.`recent`
WHERE 1 = 0 AND `recent`.`name` IS NOT NULL AND NOT (COLLATE(CAST(`recent`.`name` AS STRING), '') IS NOT NULL AND COLLATE(CAST(`recent`.`name` AS STRING), '') IN (SELECT COLLATE(CAST(`dq_query`.`code` AS STRING), '') AS `dq_2`
FROM (SELECT code FROM site.feed ORDER BY code) AS `dq_query`
WHERE COLLATE(CAST(`dq_query`.`code` AS STRING), '') IS NOT NULL)) AND (`recent`.`day` >= DATE '0001-01-01' OR `recent`.`day` IS NULL);

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`site`.`recent`
WHERE 1 = 0 AND `recent`.`code` IS NOT NULL AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT `feed`.`widest_latin` AS `dq_r0`
FROM `project`.`site`.`feed`
WHERE `feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) AS `dq_ref`
WHERE COLLATE(CAST(`dq_ref`.`dq_r0` AS STRING), '') = COLLATE(CAST(`recent`.`code` AS STRING), ''))) AND (`recent`.`day` >= DATE '0001-01-01' OR `recent`.`day` IS NULL);

SELECT `dq_v2` AS `dq_a0`, `dq_v3` AS `dq_a1`, `dq_v4` AS `dq_a2`, grouping(`dq_v2`) AS `dq_a3`, grouping(`dq_v3`) AS `dq_a4`, grouping(`dq_v4`) AS `dq_a5`, CAST(count(*) AS INT64) AS `dq_a6`, CASE WHEN (grouping(`dq_v2`) = 0 AND grouping(`dq_v3`) = 0 AND grouping(`dq_v4`) = 1 AND CAST(count(*) AS INT64) > 0) THEN STRING(max(CASE WHEN (`dq_v1` = 1) THEN `dq_v0` END), 'UTC') END AS `dq_a7`, CAST(count(*) AS INT64) AS `dq_a8`
FROM (SELECT `recent`.`code` AS `code`, `recent`.`branch` AS `branch`, `recent`.`name` AS `name`, `recent`.`widest` AS `widest`, `recent`.`widest_latin` AS `widest_latin`, `recent`.`body` AS `body`, `recent`.`doc` AS `doc`, `recent`.`place` AS `place`, `recent`.`sizes` AS `sizes`, `recent`.`seen` AS `seen`, `recent`.`zoned` AS `zoned`, `recent`.`day` AS `day`, `recent`.`fine` AS `fine`, `recent`.`status` AS `status`, `recent`.`zoned` AS `dq_v0`, CASE WHEN (`recent`.`zoned` <= TIMESTAMP '2024-01-03 00:00:00+00:00') THEN 1 ELSE 0 END AS `dq_v1`, 0 + 0 AS `dq_v2`, COLLATE(CAST(`recent`.`branch` AS STRING), '') AS `dq_v3`, COLLATE(CAST(`recent`.`name` AS STRING), '') AS `dq_v4`
FROM `project`.`site`.`recent`
WHERE 1 = 0 AND (`recent`.`day` >= DATE '0001-01-01' OR `recent`.`day` IS NULL)) AS `recent` GROUP BY GROUPING SETS((`dq_v2`, `dq_v3`), (`dq_v2`, `dq_v4`))
HAVING grouping(`dq_v2`) = 0 AND grouping(`dq_v3`) = 0 AND grouping(`dq_v4`) = 1 AND CAST(count(*) AS INT64) > 0 OR grouping(`dq_v2`) = 0 AND grouping(`dq_v3`) = 1 AND grouping(`dq_v4`) = 0 AND CAST(count(*) AS INT64) > 0
 LIMIT 2001;

SELECT `dq_v11` AS `dq_a0`, `dq_v9` AS `dq_a1`, grouping(`dq_v11`) AS `dq_a2`, grouping(`dq_v9`) AS `dq_a3`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_v0` = 1) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_a4`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_v1` = 1) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_a5`, CASE WHEN (grouping(`dq_v11`) = 1 AND grouping(`dq_v9`) = 1) THEN min(`dq_v2`) END AS `dq_a6`, CASE WHEN (grouping(`dq_v11`) = 1 AND grouping(`dq_v9`) = 1) THEN max(`dq_v2`) END AS `dq_a7`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_v3` = 1) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_a8`, CASE WHEN (grouping(`dq_v11`) = 1 AND grouping(`dq_v9`) = 1) THEN min(`dq_v4`) END AS `dq_a9`, CASE WHEN (grouping(`dq_v11`) = 1 AND grouping(`dq_v9`) = 1) THEN max(`dq_v4`) END AS `dq_a10`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_v5` = 1) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_a11`, CASE WHEN (grouping(`dq_v11`) = 1 AND grouping(`dq_v9`) = 1) THEN min(`dq_v6`) END AS `dq_a12`, CASE WHEN (grouping(`dq_v11`) = 1 AND grouping(`dq_v9`) = 1) THEN max(`dq_v6`) END AS `dq_a13`, CAST(count(*) AS INT64) AS `dq_a14`, CASE WHEN (grouping(`dq_v11`) = 1 AND grouping(`dq_v9`) = 0 AND CAST(count(*) AS INT64) > 0) THEN STRING(max(CASE WHEN (`dq_v8` = 1) THEN `dq_v7` END), 'UTC') END AS `dq_a15`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_v10` = 1) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_a16`
FROM (SELECT `recent`.`code` AS `code`, `recent`.`branch` AS `branch`, `recent`.`name` AS `name`, `recent`.`widest` AS `widest`, `recent`.`widest_latin` AS `widest_latin`, `recent`.`body` AS `body`, `recent`.`doc` AS `doc`, `recent`.`place` AS `place`, `recent`.`sizes` AS `sizes`, `recent`.`seen` AS `seen`, `recent`.`zoned` AS `zoned`, `recent`.`day` AS `day`, `recent`.`fine` AS `fine`, `recent`.`status` AS `status`, CASE WHEN (`recent`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `recent`.`seen` < DATETIME '2024-01-03 00:00:00' OR `recent`.`seen` IS NULL) THEN 1 ELSE 0 END AS `dq_v0`, CASE WHEN (CASE WHEN (`recent`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `recent`.`seen` < DATETIME '2024-01-03 00:00:00' OR `recent`.`seen` IS NULL) THEN CASE WHEN (LENGTH(IF(`recent`.`body` IS NULL, NULL, TO_JSON_STRING(`recent`.`body`))) > 3000) THEN 1 ELSE 0 END ELSE 0 END = 1) THEN 1 ELSE 0 END AS `dq_v1`, CASE WHEN (CASE WHEN (`recent`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `recent`.`seen` < DATETIME '2024-01-03 00:00:00' OR `recent`.`seen` IS NULL) THEN CASE WHEN (LENGTH(IF(`recent`.`body` IS NULL, NULL, TO_JSON_STRING(`recent`.`body`))) > 3000) THEN 1 ELSE 0 END ELSE 0 END = 1) THEN CAST(SUBSTR(IF(`recent`.`body` IS NULL, NULL, TO_JSON_STRING(`recent`.`body`)), 1, 300) AS STRING) END AS `dq_v2`, CASE WHEN (CASE WHEN (`recent`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `recent`.`seen` < DATETIME '2024-01-03 00:00:00' OR `recent`.`seen` IS NULL) THEN CASE WHEN (NOT REGEXP_CONTAINS(COLLATE(IF(`recent`.`doc` IS NULL, NULL, TO_JSON_STRING(`recent`.`doc`)), ''), 'Ω')) THEN 1 ELSE 0 END ELSE 0 END = 1) THEN 1 ELSE 0 END AS `dq_v3`, CASE WHEN (CASE WHEN (`recent`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `recent`.`seen` < DATETIME '2024-01-03 00:00:00' OR `recent`.`seen` IS NULL) THEN CASE WHEN (NOT REGEXP_CONTAINS(COLLATE(IF(`recent`.`doc` IS NULL, NULL, TO_JSON_STRING(`recent`.`doc`)), ''), 'Ω')) THEN 1 ELSE 0 END ELSE 0 END = 1) THEN CAST(SUBSTR(IF(`recent`.`doc` IS NULL, NULL, TO_JSON_STRING(`recent`.`doc`)), 1, 300) AS STRING) END AS `dq_v4`, CASE WHEN (CASE WHEN (`recent`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `recent`.`seen` < DATETIME '2024-01-03 00:00:00' OR `recent`.`seen` IS NULL) THEN CASE WHEN (`recent`.`sizes` IS NOT NULL) THEN 1 ELSE 0 END ELSE 0 END = 1) THEN 1 ELSE 0 END AS `dq_v5`, CASE WHEN (CASE WHEN (`recent`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `recent`.`seen` < DATETIME '2024-01-03 00:00:00' OR `recent`.`seen` IS NULL) THEN CASE WHEN (`recent`.`sizes` IS NOT NULL) THEN 1 ELSE 0 END ELSE 0 END = 1) THEN CAST(SUBSTR(IF(`recent`.`sizes` IS NULL, NULL, TO_JSON_STRING(`recent`.`sizes`)), 1, 300) AS STRING) END AS `dq_v6`, `recent`.`zoned` AS `dq_v7`, CASE WHEN (`recent`.`zoned` <= TIMESTAMP '2024-01-03 00:00:00+00:00') THEN 1 ELSE 0 END AS `dq_v8`, COLLATE(CAST(`recent`.`branch` AS STRING), '') AS `dq_v9`, CASE WHEN (`recent`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `recent`.`seen` < DATETIME '2024-01-03 00:00:00') THEN 1 ELSE 0 END AS `dq_v10`, COLLATE(CAST(`recent`.`name` AS STRING), '') AS `dq_v11`
FROM `project`.`site`.`recent`
WHERE `recent`.`day` >= DATE '0001-01-01' OR `recent`.`day` IS NULL) AS `recent` GROUP BY GROUPING SETS((), (`dq_v11`), (`dq_v9`))
HAVING grouping(`dq_v11`) = 1 AND grouping(`dq_v9`) = 1 OR grouping(`dq_v11`) = 1 AND grouping(`dq_v9`) = 1 OR grouping(`dq_v11`) = 1 AND grouping(`dq_v9`) = 1 OR grouping(`dq_v11`) = 1 AND grouping(`dq_v9`) = 1 OR grouping(`dq_v11`) = 1 AND grouping(`dq_v9`) = 0 AND CAST(count(*) AS INT64) > 0 OR grouping(`dq_v11`) = 0 AND grouping(`dq_v9`) = 1 AND CAST(coalesce(sum(CAST(CASE WHEN (`dq_v10` = 1) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) > 0
 LIMIT 6001;

SELECT CAST(count(*) AS INT64) AS `dq_a0`, min(`dq_v0`) AS `dq_a1`, max(`dq_v0`) AS `dq_a2`
FROM (SELECT `recent`.`code` AS `code`, `recent`.`branch` AS `branch`, `recent`.`name` AS `name`, `recent`.`widest` AS `widest`, `recent`.`widest_latin` AS `widest_latin`, `recent`.`body` AS `body`, `recent`.`doc` AS `doc`, `recent`.`place` AS `place`, `recent`.`sizes` AS `sizes`, `recent`.`seen` AS `seen`, `recent`.`zoned` AS `zoned`, `recent`.`day` AS `day`, `recent`.`fine` AS `fine`, `recent`.`status` AS `status`, CAST(SUBSTR((coalesce(CAST(CAST(`recent`.`name` AS STRING) AS STRING), 'NULL') || ', ' || coalesce(CAST(CAST(`recent`.`widest` AS STRING) AS STRING), 'NULL')), 1, 300) AS STRING) AS `dq_v0`
FROM `project`.`site`.`recent`
WHERE (`recent`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `recent`.`seen` < DATETIME '2024-01-03 00:00:00' OR `recent`.`seen` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT COLLATE(CAST(`recent`.`name` AS STRING), '') AS `dq_u0`, COLLATE(CAST(`recent`.`widest` AS STRING), '') AS `dq_u1`
FROM `project`.`site`.`recent`
WHERE `recent`.`day` >= DATE '0001-01-01' OR `recent`.`day` IS NULL GROUP BY COLLATE(CAST(`recent`.`name` AS STRING), ''), COLLATE(CAST(`recent`.`widest` AS STRING), '')
HAVING count(*) > 1) AS `dq_repeated`
WHERE `dq_repeated`.`dq_u0` = COLLATE(CAST(`recent`.`name` AS STRING), '') AND `dq_repeated`.`dq_u1` = COLLATE(CAST(`recent`.`widest` AS STRING), ''))) AND (`recent`.`day` >= DATE '0001-01-01' OR `recent`.`day` IS NULL)) AS `recent`;

SELECT CAST(count(*) AS INT64) AS `dq_a0`, min(`dq_v0`) AS `dq_a1`, max(`dq_v0`) AS `dq_a2`
FROM (SELECT `recent`.`code` AS `code`, `recent`.`branch` AS `branch`, `recent`.`name` AS `name`, `recent`.`widest` AS `widest`, `recent`.`widest_latin` AS `widest_latin`, `recent`.`body` AS `body`, `recent`.`doc` AS `doc`, `recent`.`place` AS `place`, `recent`.`sizes` AS `sizes`, `recent`.`seen` AS `seen`, `recent`.`zoned` AS `zoned`, `recent`.`day` AS `day`, `recent`.`fine` AS `fine`, `recent`.`status` AS `status`, CAST(SUBSTR(CAST(`recent`.`name` AS STRING), 1, 300) AS STRING) AS `dq_v0`
FROM `project`.`site`.`recent`
WHERE (`recent`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `recent`.`seen` < DATETIME '2024-01-03 00:00:00' OR `recent`.`seen` IS NULL) AND `recent`.`name` IS NOT NULL AND NOT (COLLATE(CAST(`recent`.`name` AS STRING), '') IS NOT NULL AND COLLATE(CAST(`recent`.`name` AS STRING), '') IN (SELECT COLLATE(CAST(`dq_query`.`code` AS STRING), '') AS `dq_1`
FROM (SELECT code FROM site.feed ORDER BY code) AS `dq_query`
WHERE COLLATE(CAST(`dq_query`.`code` AS STRING), '') IS NOT NULL)) AND (`recent`.`day` >= DATE '0001-01-01' OR `recent`.`day` IS NULL)) AS `recent`;

SELECT CAST(count(*) AS INT64) AS `dq_a0`, min(`dq_v0`) AS `dq_a1`, max(`dq_v0`) AS `dq_a2`
FROM (SELECT `recent`.`code` AS `code`, `recent`.`branch` AS `branch`, `recent`.`name` AS `name`, `recent`.`widest` AS `widest`, `recent`.`widest_latin` AS `widest_latin`, `recent`.`body` AS `body`, `recent`.`doc` AS `doc`, `recent`.`place` AS `place`, `recent`.`sizes` AS `sizes`, `recent`.`seen` AS `seen`, `recent`.`zoned` AS `zoned`, `recent`.`day` AS `day`, `recent`.`fine` AS `fine`, `recent`.`status` AS `status`, CAST(SUBSTR(CAST(`recent`.`code` AS STRING), 1, 300) AS STRING) AS `dq_v0`
FROM `project`.`site`.`recent`
WHERE (`recent`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `recent`.`seen` < DATETIME '2024-01-03 00:00:00' OR `recent`.`seen` IS NULL) AND `recent`.`code` IS NOT NULL AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT `feed`.`widest_latin` AS `dq_r0`
FROM `project`.`site`.`feed`
WHERE `feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) AS `dq_ref`
WHERE COLLATE(CAST(`dq_ref`.`dq_r0` AS STRING), '') = COLLATE(CAST(`recent`.`code` AS STRING), ''))) AND (`recent`.`day` >= DATE '0001-01-01' OR `recent`.`day` IS NULL)) AS `recent`;

SELECT CAST(count(*) AS INT64) AS `dq_a0`
FROM (SELECT `recent`.`code` AS `code`, `recent`.`branch` AS `branch`, `recent`.`name` AS `name`, `recent`.`widest` AS `widest`, `recent`.`widest_latin` AS `widest_latin`, `recent`.`body` AS `body`, `recent`.`doc` AS `doc`, `recent`.`place` AS `place`, `recent`.`sizes` AS `sizes`, `recent`.`seen` AS `seen`, `recent`.`zoned` AS `zoned`, `recent`.`day` AS `day`, `recent`.`fine` AS `fine`, `recent`.`status` AS `status`
FROM `project`.`site`.`recent`
WHERE (`recent`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `recent`.`seen` < DATETIME '2024-01-03 00:00:00' OR `recent`.`seen` IS NULL) AND (LENGTH(IF(`recent`.`body` IS NULL, NULL, TO_JSON_STRING(`recent`.`body`))) > 3000 OR NOT REGEXP_CONTAINS(COLLATE(IF(`recent`.`doc` IS NULL, NULL, TO_JSON_STRING(`recent`.`doc`)), ''), 'Ω') OR `recent`.`sizes` IS NOT NULL OR (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT COLLATE(CAST(`recent`.`name` AS STRING), '') AS `dq_u0`, COLLATE(CAST(`recent`.`widest` AS STRING), '') AS `dq_u1`
FROM `project`.`site`.`recent`
WHERE `recent`.`day` >= DATE '0001-01-01' OR `recent`.`day` IS NULL GROUP BY COLLATE(CAST(`recent`.`name` AS STRING), ''), COLLATE(CAST(`recent`.`widest` AS STRING), '')
HAVING count(*) > 1) AS `dq_repeated`
WHERE `dq_repeated`.`dq_u0` = COLLATE(CAST(`recent`.`name` AS STRING), '') AND `dq_repeated`.`dq_u1` = COLLATE(CAST(`recent`.`widest` AS STRING), ''))) OR `recent`.`name` IS NOT NULL AND NOT (COLLATE(CAST(`recent`.`name` AS STRING), '') IS NOT NULL AND COLLATE(CAST(`recent`.`name` AS STRING), '') IN (SELECT COLLATE(CAST(`dq_query`.`code` AS STRING), '') AS `dq_1`
FROM (SELECT code FROM site.feed ORDER BY code) AS `dq_query`
WHERE COLLATE(CAST(`dq_query`.`code` AS STRING), '') IS NOT NULL)) OR `recent`.`code` IS NOT NULL AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT `feed`.`widest_latin` AS `dq_r0`
FROM `project`.`site`.`feed`
WHERE `feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) AS `dq_ref`
WHERE COLLATE(CAST(`dq_ref`.`dq_r0` AS STRING), '') = COLLATE(CAST(`recent`.`code` AS STRING), '')))) AND (`recent`.`day` >= DATE '0001-01-01' OR `recent`.`day` IS NULL)) AS `recent`;
