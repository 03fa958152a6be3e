SELECT table_name, column_name, data_type, is_nullable FROM `project`.`sales`.INFORMATION_SCHEMA.COLUMNS
WHERE is_hidden = 'NO' AND is_system_defined = 'NO' ORDER BY table_name, ordinal_position;

SELECT table_id, row_count FROM `project`.`sales`.__TABLES__;

SELECT `dq_counts`.`dq_column`, `dq_counts`.`dq_state`, CAST(coalesce(sum(CAST(`dq_counts`.`dq_count` AS INT64)), 0) AS INT64) AS `dq_rows`, CAST(count(*) AS INT64) AS `dq_values`, min(`dq_counts`.`dq_n0`) AS `dq_low0`, max(`dq_counts`.`dq_n0`) AS `dq_high0`
FROM (SELECT `dq_converted`.`dq_column` AS `dq_column`, `dq_converted`.`dq_count` AS `dq_count`, `dq_converted`.`dq_state` AS `dq_state`, `dq_converted`.`dq_label` AS `dq_label`, `dq_converted`.`dq_n0` AS `dq_n0`
FROM (SELECT `dq_grouped`.`dq_column` AS `dq_column`, `dq_grouped`.`dq_count` AS `dq_count`, CASE WHEN (`dq_grouped`.`dq_r0` IS NULL) THEN 1 ELSE 0 END AS `dq_state`, CAST(NULL AS STRING) AS `dq_label`, CAST(`dq_grouped`.`dq_r0` AS INT64) AS `dq_n0`
FROM (SELECT CAST(CASE WHEN (grouping(`dq_source`.`dq_c0_0`) = 0) THEN 0 END AS INT64) AS `dq_column`, CAST(count(*) AS INT64) AS `dq_count`, `dq_source`.`dq_c0_0` AS `dq_r0`
FROM (SELECT `shops`.`shop_id` AS `dq_c0_0`
FROM `project`.`sales`.`shops`
WHERE (1 = 1)) AS `dq_source` GROUP BY GROUPING SETS((`dq_source`.`dq_c0_0`))) AS `dq_grouped`) AS `dq_converted`) AS `dq_counts` GROUP BY `dq_counts`.`dq_column`, `dq_counts`.`dq_state`;

SELECT `dq_counts`.`dq_column`, `dq_counts`.`dq_state`, CAST(coalesce(sum(CAST(`dq_counts`.`dq_count` AS INT64)), 0) AS INT64) AS `dq_rows`, CAST(count(*) AS INT64) AS `dq_values`, min(`dq_counts`.`dq_n0`) AS `dq_low0`, max(`dq_counts`.`dq_n0`) AS `dq_high0`
FROM (SELECT `dq_converted`.`dq_column` AS `dq_column`, `dq_converted`.`dq_count` AS `dq_count`, `dq_converted`.`dq_state` AS `dq_state`, `dq_converted`.`dq_label` AS `dq_label`, `dq_converted`.`dq_n0` AS `dq_n0`
FROM (SELECT `dq_grouped`.`dq_column` AS `dq_column`, `dq_grouped`.`dq_count` AS `dq_count`, CASE WHEN (`dq_grouped`.`dq_r0` IS NULL AND `dq_grouped`.`dq_r1` IS NULL AND `dq_grouped`.`dq_r2` IS NULL) THEN 1 ELSE 0 END AS `dq_state`, CAST(SUBSTR(`dq_grouped`.`dq_r2`, 1, 102) AS STRING) AS `dq_label`, coalesce(CAST(UNIX_DATE(`dq_grouped`.`dq_r0`) AS INT64), CAST(`dq_grouped`.`dq_r1` AS INT64), CAST((LENGTH(`dq_grouped`.`dq_r2`) - 0) AS INT64)) AS `dq_n0`
FROM (SELECT CAST(CASE WHEN (grouping(`dq_source`.`dq_c0_0`) = 0) THEN 1 WHEN (grouping(`dq_source`.`dq_c1_0`) = 0) THEN 0 WHEN (grouping(`dq_source`.`dq_c2_0`) = 0) THEN 2 END AS INT64) AS `dq_column`, CAST(count(*) AS INT64) AS `dq_count`, `dq_source`.`dq_c0_0` AS `dq_r0`, `dq_source`.`dq_c1_0` AS `dq_r1`, `dq_source`.`dq_c2_0` AS `dq_r2`
FROM (SELECT `visits`.`visited_on` AS `dq_c0_0`, `visits`.`shop_id` AS `dq_c1_0`, COLLATE(CAST(`visits`.`device` AS STRING), '') AS `dq_c2_0`
FROM `project`.`sales`.`visits`
WHERE (1 = 1)) AS `dq_source` GROUP BY GROUPING SETS((`dq_source`.`dq_c0_0`), (`dq_source`.`dq_c1_0`), (`dq_source`.`dq_c2_0`))) AS `dq_grouped`) AS `dq_converted`) AS `dq_counts` GROUP BY `dq_counts`.`dq_column`, `dq_counts`.`dq_state`;

SELECT CAST(coalesce(sum(CAST(CASE WHEN (`dq_parent0`.`dq_rows` IS NULL AND `dq_source`.`dq_c0_0` IS NOT NULL) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_a0`, max(`dq_parent0`.`dq_rows`) AS `dq_a1`
FROM (SELECT `visits`.`shop_id` AS `dq_c0_0`
FROM `project`.`sales`.`visits`
WHERE (1 = 1)) AS `dq_source` LEFT OUTER JOIN (SELECT `dq_keys0`.`dq_k0` AS `dq_k0`, CAST(count(*) AS INT64) AS `dq_rows`
FROM (SELECT `shops`.`shop_id` AS `dq_k0`
FROM `project`.`sales`.`shops`
WHERE (1 = 1)) AS `dq_keys0` GROUP BY `dq_keys0`.`dq_k0`) AS `dq_parent0` ON `dq_source`.`dq_c0_0` = `dq_parent0`.`dq_k0`;

SELECT CAST(UNIX_DATE(`dq_source`.`dq_day`) AS INT64) AS `dq_a0`, CAST(count(*) AS INT64) AS `dq_a1`, min(`dq_source`.`dq_tick`) AS `dq_a2`, max(`dq_source`.`dq_tick`) AS `dq_a3`
FROM (SELECT `visits`.`visited_on` AS `dq_day`, CAST(UNIX_DATE(`visits`.`visited_on`) AS INT64) AS `dq_tick`
FROM `project`.`sales`.`visits`
WHERE `visits`.`visited_on` > DATE '2023-01-09') AS `dq_source` GROUP BY `dq_source`.`dq_day`;

SELECT DISTINCT `dq_repeated`.`dq_g0`, `dq_repeated`.`dq_g1`, `dq_repeated`.`dq_g2`
FROM (SELECT grouping(`dq_source`.`dq_c0`) AS `dq_g0`, grouping(`dq_source`.`dq_c1`) AS `dq_g1`, grouping(`dq_source`.`dq_c2`) AS `dq_g2`
FROM (SELECT `visits`.`shop_id` AS `dq_c0`, `visits`.`visited_on` AS `dq_c1`, COLLATE(CAST(`visits`.`device` AS STRING), '') AS `dq_c2`
FROM `project`.`sales`.`visits`
WHERE (1 = 1)) AS `dq_source` GROUP BY GROUPING SETS((`dq_source`.`dq_c0`, `dq_source`.`dq_c1`), (`dq_source`.`dq_c0`, `dq_source`.`dq_c1`, `dq_source`.`dq_c2`))
HAVING count(*) > 1) AS `dq_repeated`;

SELECT CAST(count(*) AS INT64) AS `dq_rows`, max(`dq_source`.`dq_early`) AS `dq_is_old`, `dq_source`.`dq_c0`
FROM (SELECT CASE WHEN (`visits`.`visited_on` <= DATE '2024-01-05') THEN 1 ELSE 0 END AS `dq_early`, COLLATE(CAST(`visits`.`device` AS STRING), '') AS `dq_c0`
FROM `project`.`sales`.`visits`
WHERE (1 = 1)) AS `dq_source` GROUP BY GROUPING SETS((`dq_source`.`dq_c0`));
