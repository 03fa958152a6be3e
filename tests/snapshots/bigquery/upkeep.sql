SELECT `dq_store`.`format_version`
FROM `project`.`dq`.`dq_store`;

SELECT `dq_located`.`dq_run_id`, `dq_located`.`job`, `dq_located`.`conn_id`, `dq_located`.`schema_name`, `dq_located`.`table_name`, `dq_located`.`dag_id`, `dq_located`.`task_id`, `dq_located`.`map_index`, `dq_located`.`outcome`, `dq_located`.`message`, `dq_located`.`result`, SUBSTR(CAST(`dq_located`.`started_at` AS STRING), 1, 16) AS `started`
FROM (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located` JOIN (SELECT `dq_aged`.`dq_run_id` AS `dq_run_id`, `dq_aged`.`dq_age` AS `dq_age`
FROM (SELECT `dq_located`.`dq_run_id` AS `dq_run_id`, row_number() OVER (PARTITION BY `dq_located`.`conn_id`, `dq_located`.`schema_name`, `dq_located`.`table_name` ORDER BY coalesce(`dq_located`.`window_start`, `dq_located`.`logical_date`, `dq_located`.`started_at`) DESC, `dq_located`.`started_at` DESC) AS `dq_age`
FROM (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located`
WHERE `dq_located`.`job` = 'rules' AND `dq_located`.`outcome` != 'running') AS `dq_aged`
WHERE `dq_aged`.`dq_age` <= 30) AS `dq_ids` ON `dq_located`.`dq_run_id` = `dq_ids`.`dq_run_id` ORDER BY `dq_ids`.`dq_age` DESC;

SELECT `dq_checked_tables`.`schema_name`, `dq_checked_tables`.`table_name`, `dq_checked_tables`.`name_suffix`, `dq_checked_tables`.`error_table`, `dq_checked_tables`.`held_view`, `dq_checked_tables`.`settings`
FROM `project`.`dq`.`dq_checked_tables` ORDER BY `dq_checked_tables`.`schema_name`, `dq_checked_tables`.`table_name`;

SELECT `dq_errors_site_small`.`dq_rule_id` AS `rule_id`, `dq_errors_site_small`.`dq_severity` AS `severity`, CAST(count(*) AS INT64) AS `errors`
FROM `project`.`dq`.`dq_errors_site_small`
WHERE `dq_errors_site_small`.`dq_resolved_at` IS NULL GROUP BY `dq_errors_site_small`.`dq_rule_id`, `dq_errors_site_small`.`dq_severity`;

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM (SELECT DISTINCT `dq_held_site_small`.`id` AS `id`
FROM `project`.`dq`.`dq_held_site_small`
WHERE (1 = 1)) AS `dq_keys`;

SELECT DISTINCT `dq_located`.`conn_id`, `dq_located`.`schema_name`, `dq_located`.`table_name`
FROM (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located`
WHERE `dq_located`.`dq_run_id` IN (SELECT `dq_rule_result_log`.`dq_run_id`
FROM `project`.`dq`.`dq_rule_result_log`) AND `dq_located`.`table_name` IS NOT NULL;

SELECT DISTINCT `dq_located`.`conn_id`, `dq_located`.`schema_name`, `dq_located`.`table_name`
FROM (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located`
WHERE `dq_located`.`dq_run_id` IN (SELECT `dq_measurement_log`.`dq_run_id`
FROM `project`.`dq`.`dq_measurement_log`) AND `dq_located`.`table_name` IS NOT NULL;

SELECT `dq_located`.`dq_run_id`, `dq_located`.`job`, `dq_located`.`conn_id`, `dq_located`.`schema_name`, `dq_located`.`table_name`, `dq_located`.`dag_id`, `dq_located`.`task_id`, `dq_located`.`map_index`, `dq_located`.`outcome`, `dq_located`.`message`, `dq_located`.`result`, SUBSTR(CAST(`dq_located`.`started_at` AS STRING), 1, 16) AS `started`
FROM (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located` JOIN (SELECT `dq_aged`.`dq_run_id` AS `dq_run_id`, `dq_aged`.`dq_age` AS `dq_age`
FROM (SELECT `dq_located`.`dq_run_id` AS `dq_run_id`, row_number() OVER (PARTITION BY `dq_located`.`dag_id`, `dq_located`.`task_id`, `dq_located`.`conn_id`, `dq_located`.`schema_name`, `dq_located`.`table_name` ORDER BY `dq_located`.`started_at` DESC) AS `dq_age`
FROM (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located`
WHERE `dq_located`.`dag_id` IS NOT NULL) AS `dq_aged`
WHERE `dq_aged`.`dq_age` <= 1) AS `dq_ids` ON `dq_located`.`dq_run_id` = `dq_ids`.`dq_run_id`
WHERE `dq_located`.`outcome` = 'failed' ORDER BY `dq_ids`.`dq_age` DESC;

SELECT `dq_aged`.`dq_run_id`, `dq_aged`.`schema_name`, `dq_aged`.`table_name`, `dq_aged`.`row_filter`, `dq_aged`.`row_count`, `dq_aged`.`column_count`, `dq_aged`.`drift_count`, `dq_aged`.`day`, `dq_aged`.`dq_age`
FROM (SELECT `dq_profiled_tables`.`dq_run_id` AS `dq_run_id`, `dq_profiled_tables`.`schema_name` AS `schema_name`, `dq_profiled_tables`.`table_name` AS `table_name`, `dq_profiled_tables`.`row_filter` AS `row_filter`, `dq_profiled_tables`.`row_count` AS `row_count`, `dq_profiled_tables`.`column_count` AS `column_count`, `dq_profiled_tables`.`drift_count` AS `drift_count`, SUBSTR(CAST(`dq_profiled_tables`.`logical_date` AS STRING), 1, 16) AS `day`, row_number() OVER (PARTITION BY `dq_profiled_tables`.`schema_name`, `dq_profiled_tables`.`table_name` ORDER BY `dq_profiled_tables`.`logical_date` DESC, `dq_profiled_tables`.`logged_at` DESC) AS `dq_age`
FROM `project`.`dq`.`dq_profiled_tables`) AS `dq_aged`
WHERE `dq_aged`.`dq_age` <= 1 ORDER BY `dq_aged`.`dq_age` DESC;

SELECT `dq_date_failures`.`schema_name`, `dq_date_failures`.`table_name`, `dq_date_failures`.`reason`, SUBSTR(CAST(`dq_date_failures`.`last_tried_at` AS STRING), 1, 16) AS `tried`
FROM `project`.`dq`.`dq_date_failures` ORDER BY `dq_date_failures`.`schema_name`, `dq_date_failures`.`table_name`
 LIMIT 500;

SELECT `dq_catalog`.`schema_name`, CAST(count(*) AS INT64) AS `columns`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_date_columns`.`column_name` IS NOT NULL) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `scanned`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_date_columns`.`extreme_rows` > 0) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `affected`, SUBSTR(CAST(min(`dq_date_columns`.`last_checked_at`) AS STRING), 1, 16) AS `oldest`
FROM `project`.`dq`.`dq_catalog` LEFT OUTER JOIN `project`.`dq`.`dq_date_columns` ON `dq_catalog`.`schema_name` = `dq_date_columns`.`schema_name` AND `dq_catalog`.`table_name` = `dq_date_columns`.`table_name` AND `dq_catalog`.`column_name` = `dq_date_columns`.`column_name`
WHERE `dq_catalog`.`type_kind` IN ('date', 'timestamp', 'timestamptz') OR `dq_date_columns`.`column_name` IS NOT NULL GROUP BY `dq_catalog`.`schema_name` ORDER BY `dq_catalog`.`schema_name`;

SELECT `dq_extreme_dates`.`schema_name`, `dq_extreme_dates`.`table_name`, `dq_extreme_dates`.`column_name`, `dq_extreme_dates`.`date_value`, `dq_extreme_dates`.`presence_count`, SUBSTR(CAST(`dq_extreme_dates`.`last_checked_at` AS STRING), 1, 16) AS `checked`
FROM `project`.`dq`.`dq_extreme_dates` ORDER BY `dq_extreme_dates`.`presence_count` DESC, `dq_extreme_dates`.`schema_name`, `dq_extreme_dates`.`table_name`, `dq_extreme_dates`.`column_name`, `dq_extreme_dates`.`date_value`
 LIMIT 500;

SELECT `dq_date_columns`.`schema_name`, `dq_date_columns`.`table_name`, `dq_date_columns`.`column_name`, `dq_date_columns`.`null_expression`
FROM `project`.`dq`.`dq_date_columns`
WHERE `dq_date_columns`.`extreme_rows` > 0 ORDER BY `dq_date_columns`.`extreme_rows` DESC, `dq_date_columns`.`schema_name`, `dq_date_columns`.`table_name`, `dq_date_columns`.`column_name`
 LIMIT 500;

SELECT `dq_cleanings`.`dq_run_id`, `dq_cleanings`.`schema_name`, `dq_cleanings`.`table_name`, `dq_cleanings`.`run_mode`, `dq_runs`.`outcome`, `dq_runs`.`result`, SUBSTR(CAST(`dq_runs`.`started_at` AS STRING), 1, 16) AS `started`
FROM `project`.`dq`.`dq_cleanings` JOIN `project`.`dq`.`dq_runs` ON `dq_cleanings`.`dq_run_id` = `dq_runs`.`dq_run_id` ORDER BY `dq_runs`.`started_at` DESC
 LIMIT 200;

SELECT `dq_aged`.`rule_id`, `dq_aged`.`severity`, `dq_aged`.`description`, `dq_aged`.`rows_checked`, `dq_aged`.`rows_failed`, `dq_aged`.`rule_text`, `dq_aged`.`owner`, `dq_aged`.`tags`, `dq_aged`.`checked_at`, `dq_aged`.`dq_age`
FROM (SELECT `dq_rule_results`.`rule_id` AS `rule_id`, `dq_rule_results`.`severity` AS `severity`, `dq_rule_results`.`description` AS `description`, `dq_rule_results`.`rows_checked` AS `rows_checked`, `dq_rule_results`.`rows_failed` AS `rows_failed`, CAST(`dq_rule_results`.`rule_text` AS STRING) AS `rule_text`, `dq_rule_results`.`owner` AS `owner`, `dq_rule_results`.`tags` AS `tags`, SUBSTR(CAST(`dq_rule_results`.`logged_at` AS STRING), 1, 16) AS `checked_at`, row_number() OVER (PARTITION BY `dq_rule_results`.`rule_id` ORDER BY coalesce(`dq_located`.`window_start`, `dq_located`.`logical_date`, `dq_located`.`started_at`) DESC, `dq_located`.`started_at` DESC) AS `dq_age`
FROM `project`.`dq`.`dq_rule_results` JOIN (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located` ON `dq_rule_results`.`dq_run_id` = `dq_located`.`dq_run_id`
WHERE `dq_located`.`conn_id` IS NULL AND `dq_located`.`schema_name` = 'site' AND `dq_located`.`table_name` = 'small') AS `dq_aged`
WHERE `dq_aged`.`dq_age` <= 30 ORDER BY `dq_aged`.`dq_age` DESC;

SELECT `dq_rows`.`rule_id`, `dq_rows`.`description`, `dq_rows`.`rule_text`, `dq_rows`.`severity`, `dq_rows`.`outcome`, `dq_rows`.`group_value`, `dq_rows`.`reason`, `dq_rows`.`observed`, `dq_rows`.`expected_min`, `dq_rows`.`expected_max`, SUBSTR(CAST(`dq_rows`.`window_start` AS STRING), 1, 16) AS `since`, SUBSTR(CAST(`dq_rows`.`logged_at` AS STRING), 1, 16) AS `checked_at`, `dq_rows`.`owner`, `dq_rows`.`tags`
FROM (SELECT `dq_measurements`.`dq_run_id` AS `dq_run_id`, `dq_measurements`.`schema_name` AS `schema_name`, `dq_measurements`.`table_name` AS `table_name`, `dq_measurements`.`rule_id` AS `rule_id`, `dq_measurements`.`group_value` AS `group_value`, `dq_measurements`.`window_start` AS `window_start`, `dq_measurements`.`window_end` AS `window_end`, `dq_measurements`.`observed` AS `observed`, `dq_measurements`.`expected_min` AS `expected_min`, `dq_measurements`.`expected_max` AS `expected_max`, `dq_measurements`.`outcome` AS `outcome`, `dq_measurements`.`severity` AS `severity`, `dq_measurements`.`series` AS `series`, `dq_measurements`.`reason` AS `reason`, `dq_measurements`.`description` AS `description`, CAST(`dq_measurements`.`rule_text` AS STRING) AS `rule_text`, `dq_measurements`.`logged_at` AS `logged_at`, `dq_measurements`.`owner` AS `owner`, `dq_measurements`.`tags` AS `tags`, dense_rank() OVER (PARTITION BY `dq_measurements`.`rule_id` ORDER BY `dq_measurements`.`logged_at` DESC) AS `dq_age`
FROM `project`.`dq`.`dq_measurements` JOIN (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located` ON `dq_measurements`.`dq_run_id` = `dq_located`.`dq_run_id`
WHERE `dq_located`.`conn_id` IS NULL AND `dq_located`.`schema_name` = 'site' AND `dq_located`.`table_name` = 'small') AS `dq_rows`
WHERE `dq_rows`.`dq_age` = 1 ORDER BY CASE WHEN (`dq_rows`.`outcome` = 'failed') THEN 0 ELSE 1 END, `dq_rows`.`rule_id`, `dq_rows`.`group_value`
 LIMIT 201;

SELECT `dq_rows`.`rule_id`, `dq_rows`.`description`, `dq_rows`.`rule_text`, `dq_rows`.`severity`, `dq_rows`.`outcome`, `dq_rows`.`group_value`, `dq_rows`.`reason`, `dq_rows`.`observed`, `dq_rows`.`expected_min`, `dq_rows`.`expected_max`, SUBSTR(CAST(`dq_rows`.`window_start` AS STRING), 1, 16) AS `since`, SUBSTR(CAST(`dq_rows`.`logged_at` AS STRING), 1, 16) AS `checked_at`, `dq_rows`.`owner`, `dq_rows`.`tags`
FROM (SELECT `dq_measurements`.`dq_run_id` AS `dq_run_id`, `dq_measurements`.`schema_name` AS `schema_name`, `dq_measurements`.`table_name` AS `table_name`, `dq_measurements`.`rule_id` AS `rule_id`, `dq_measurements`.`group_value` AS `group_value`, `dq_measurements`.`window_start` AS `window_start`, `dq_measurements`.`window_end` AS `window_end`, `dq_measurements`.`observed` AS `observed`, `dq_measurements`.`expected_min` AS `expected_min`, `dq_measurements`.`expected_max` AS `expected_max`, `dq_measurements`.`outcome` AS `outcome`, `dq_measurements`.`severity` AS `severity`, `dq_measurements`.`series` AS `series`, `dq_measurements`.`reason` AS `reason`, `dq_measurements`.`description` AS `description`, CAST(`dq_measurements`.`rule_text` AS STRING) AS `rule_text`, `dq_measurements`.`logged_at` AS `logged_at`, `dq_measurements`.`owner` AS `owner`, `dq_measurements`.`tags` AS `tags`, dense_rank() OVER (PARTITION BY `dq_measurements`.`rule_id` ORDER BY `dq_measurements`.`logged_at` DESC) AS `dq_age`
FROM `project`.`dq`.`dq_measurements` JOIN (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located` ON `dq_measurements`.`dq_run_id` = `dq_located`.`dq_run_id`
WHERE `dq_located`.`conn_id` IS NULL AND `dq_located`.`schema_name` = 'site' AND `dq_located`.`table_name` = 'small') AS `dq_rows`
WHERE `dq_rows`.`dq_age` > 1 AND `dq_rows`.`outcome` = 'failed' ORDER BY `dq_rows`.`logged_at` DESC, `dq_rows`.`rule_id`
 LIMIT 201;

SELECT `dq_rule_samples`.`rule_id`, `dq_rows`.`rows_failed`, `dq_rule_samples`.`sample_value`
FROM `project`.`dq`.`dq_rule_samples` JOIN (SELECT `dq_rule_results`.`dq_run_id` AS `dq_run_id`, `dq_rule_results`.`schema_name` AS `schema_name`, `dq_rule_results`.`table_name` AS `table_name`, `dq_rule_results`.`rule_id` AS `rule_id`, `dq_rule_results`.`column_name` AS `column_name`, `dq_rule_results`.`code` AS `code`, `dq_rule_results`.`severity` AS `severity`, `dq_rule_results`.`description` AS `description`, CAST(`dq_rule_results`.`rule_text` AS STRING) AS `rule_text`, `dq_rule_results`.`rows_checked` AS `rows_checked`, `dq_rule_results`.`rows_passed` AS `rows_passed`, `dq_rule_results`.`rows_failed` AS `rows_failed`, `dq_rule_results`.`rows_waived` AS `rows_waived`, `dq_rule_results`.`logged_at` AS `logged_at`, `dq_rule_results`.`owner` AS `owner`, `dq_rule_results`.`tags` AS `tags`, dense_rank() OVER (PARTITION BY `dq_rule_results`.`rule_id` ORDER BY `dq_rule_results`.`logged_at` DESC) AS `dq_age`
FROM `project`.`dq`.`dq_rule_results` JOIN (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located` ON `dq_rule_results`.`dq_run_id` = `dq_located`.`dq_run_id`
WHERE `dq_located`.`conn_id` IS NULL AND `dq_located`.`schema_name` = 'site' AND `dq_located`.`table_name` = 'small') AS `dq_rows` ON `dq_rule_samples`.`dq_run_id` = `dq_rows`.`dq_run_id` AND `dq_rule_samples`.`rule_id` = `dq_rows`.`rule_id`
WHERE `dq_rows`.`dq_age` = 1 ORDER BY `dq_rule_samples`.`rule_id`, `dq_rule_samples`.`sample_number`
 LIMIT 800;

SELECT CAST(`dq_errors_site_small`.`id` AS STRING) AS `dq_0`, CAST(`dq_errors_site_small`.`dq_rule_id` AS STRING) AS `dq_1`, CAST(`dq_errors_site_small`.`dq_column` AS STRING) AS `dq_2`, CAST(`dq_errors_site_small`.`dq_severity` AS STRING) AS `dq_3`, CAST(`dq_errors_site_small`.`dq_value` AS STRING) AS `dq_4`, SUBSTR(CAST(`dq_errors_site_small`.`dq_found_at` AS STRING), 1, 19) AS `dq_5`
FROM `project`.`dq`.`dq_errors_site_small`
WHERE `dq_errors_site_small`.`dq_resolved_at` IS NULL ORDER BY `dq_errors_site_small`.`dq_found_at` DESC, `dq_errors_site_small`.`id`, `dq_errors_site_small`.`dq_rule_id`
 LIMIT 201;

SELECT CAST(`dq_held_site_small`.`id` AS STRING) AS `dq_0`, CAST(`dq_held_site_small`.`dq_blocker_id` AS STRING) AS `dq_1`, CAST(`dq_held_site_small`.`dq_rule_id` AS STRING) AS `dq_2`, CAST(`dq_held_site_small`.`dq_value` AS STRING) AS `dq_3`
FROM `project`.`dq`.`dq_held_site_small`
WHERE (1 = 1) ORDER BY `dq_held_site_small`.`id`, `dq_held_site_small`.`dq_blocker_id`, `dq_held_site_small`.`dq_rule_id`
 LIMIT 201;

SELECT `dq_aged`.`dq_run_id`, `dq_aged`.`schema_name`, `dq_aged`.`table_name`, `dq_aged`.`row_filter`, `dq_aged`.`row_count`, `dq_aged`.`column_count`, `dq_aged`.`drift_count`, `dq_aged`.`day`, `dq_aged`.`dq_age`
FROM (SELECT `dq_profiled_tables`.`dq_run_id` AS `dq_run_id`, `dq_profiled_tables`.`schema_name` AS `schema_name`, `dq_profiled_tables`.`table_name` AS `table_name`, `dq_profiled_tables`.`row_filter` AS `row_filter`, `dq_profiled_tables`.`row_count` AS `row_count`, `dq_profiled_tables`.`column_count` AS `column_count`, `dq_profiled_tables`.`drift_count` AS `drift_count`, SUBSTR(CAST(`dq_profiled_tables`.`logical_date` AS STRING), 1, 16) AS `day`, row_number() OVER (PARTITION BY `dq_profiled_tables`.`schema_name`, `dq_profiled_tables`.`table_name` ORDER BY `dq_profiled_tables`.`logical_date` DESC, `dq_profiled_tables`.`logged_at` DESC) AS `dq_age`
FROM `project`.`dq`.`dq_profiled_tables`
WHERE `dq_profiled_tables`.`dq_run_id` = 'profile') AS `dq_aged`
WHERE `dq_aged`.`dq_age` <= 1 ORDER BY `dq_aged`.`dq_age` DESC;

SELECT `dq_profiles`.`column_name`, `dq_profiles`.`data_type`, `dq_profiles`.`null_vals`, `dq_profiles`.`distinct_vals`, `dq_profiles`.`suggested_type`, `dq_profiles`.`summary_of`, `dq_profiles`.`is_approximate`, `dq_profiles`.`min_val`, `dq_profiles`.`first_quartile`, `dq_profiles`.`median`, `dq_profiles`.`mean_val`, `dq_profiles`.`third_quartile`, `dq_profiles`.`max_val`, `dq_profiles`.`histogram`
FROM `project`.`dq`.`dq_profiles`
WHERE `dq_profiles`.`dq_run_id` = 'profile' ORDER BY `dq_profiles`.`ordinal_position`;

SELECT `dq_profile_drift`.`column_name`, `dq_profile_drift`.`kind`, `dq_profile_drift`.`previous_val`, `dq_profile_drift`.`current_val`
FROM `project`.`dq`.`dq_profile_drift`
WHERE `dq_profile_drift`.`dq_run_id` = 'profile' ORDER BY `dq_profile_drift`.`column_name`, `dq_profile_drift`.`kind`;

SELECT `dq_cleanings`.`dq_run_id`, `dq_cleanings`.`schema_name`, `dq_cleanings`.`table_name`, `dq_cleanings`.`run_mode`, `dq_runs`.`outcome`, `dq_runs`.`result`, SUBSTR(CAST(`dq_runs`.`started_at` AS STRING), 1, 16) AS `started`
FROM `project`.`dq`.`dq_cleanings` JOIN `project`.`dq`.`dq_runs` ON `dq_cleanings`.`dq_run_id` = `dq_runs`.`dq_run_id`
WHERE `dq_runs`.`dq_run_id` = 'clean' ORDER BY `dq_runs`.`started_at` DESC
 LIMIT 200;

SELECT `dq_cleaning_results`.`rule_id`, `dq_cleaning_results`.`column_name`, `dq_cleaning_results`.`description`, `dq_cleaning_results`.`rule_text`, `dq_cleaning_results`.`cells_changed`
FROM `project`.`dq`.`dq_cleaning_results`
WHERE `dq_cleaning_results`.`dq_run_id` = 'clean' ORDER BY `dq_cleaning_results`.`cells_changed` DESC, `dq_cleaning_results`.`rule_id`
 LIMIT 50;

SELECT `dq_cleaning_samples`.`row_key`, `dq_cleaning_samples`.`column_name`, `dq_cleaning_samples`.`old_value`, `dq_cleaning_samples`.`new_value`, `dq_cleaning_samples`.`rule_ids`, `dq_cleaning_samples`.`outcome`
FROM `project`.`dq`.`dq_cleaning_samples`
WHERE `dq_cleaning_samples`.`dq_run_id` = 'clean' ORDER BY `dq_cleaning_samples`.`column_name`, `dq_cleaning_samples`.`row_key`;

SELECT `dq_checked_table_log`.`schema_name`, `dq_checked_table_log`.`table_name`, `dq_checked_table_log`.`error_table`, `dq_checked_table_log`.`held_view`, `dq_checked_table_log`.`passed_view`, `dq_checked_table_log`.`passed_status`, `dq_checked_table_log`.`error_status`, `dq_checked_table_log`.`held_status`, `dq_checked_table_log`.`name_suffix`, `dq_checked_table_log`.`settings`, `dq_checked_table_log`.`logged_at`
FROM `project`.`dq`.`dq_checked_table_log`;

SELECT `dq_task_claim_log`.`schema_name`, `dq_task_claim_log`.`table_name`, `dq_task_claim_log`.`task`, `dq_task_claim_log`.`claim`, `dq_task_claim_log`.`logged_at`
FROM `project`.`dq`.`dq_task_claim_log` JOIN (SELECT `dq_task_claim_log`.`task` AS `task`, max(`dq_task_claim_log`.`logged_at`) AS `dq_last`
FROM `project`.`dq`.`dq_task_claim_log`
WHERE `dq_task_claim_log`.`schema_name` = 'site' AND `dq_task_claim_log`.`table_name` = 'small' GROUP BY `dq_task_claim_log`.`task`) AS `dq_tasks` ON `dq_task_claim_log`.`task` = `dq_tasks`.`task` AND `dq_task_claim_log`.`logged_at` = `dq_tasks`.`dq_last`
WHERE `dq_task_claim_log`.`schema_name` = 'site' AND `dq_task_claim_log`.`table_name` = 'small';

SELECT `dq_errors_site_small`.`dq_rule_id`, `dq_errors_site_small`.`dq_task`, `dq_errors_site_small`.`dq_definition`, CAST(count(*) AS INT64) AS `dq_errors`
FROM `project`.`dq`.`dq_errors_site_small`
WHERE `dq_errors_site_small`.`dq_resolved_at` IS NULL AND `dq_errors_site_small`.`dq_task` IN ('quality.check') GROUP BY `dq_errors_site_small`.`dq_rule_id`, `dq_errors_site_small`.`dq_task`, `dq_errors_site_small`.`dq_definition`;

BEGIN TRANSACTION;

-- Retire errors
UPDATE `project`.`dq`.`dq_errors_site_small` SET `dq_resolved_at`=DATETIME '2024-01-03 12:00:00', `dq_resolution`='retired', `dq_resolved_by`='ann' WHERE `dq_errors_site_small`.`dq_resolved_at` IS NULL AND `dq_errors_site_small`.`dq_rule_id` = '0' AND `dq_errors_site_small`.`dq_task` = 'quality.check' AND `dq_errors_site_small`.`dq_definition` = '6fc2cbc9c8f03e14';

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_ce67297d0955b4ad` LIMIT 0;

COMMIT TRANSACTION;

INSERT INTO `project`.`dq`.`dq_task_claim_log` (`schema_name`, `table_name`, `task`, `claim`, `logged_at`) VALUES
('site', 'small', 'quality.check', NULL, DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('prune', 'prune', NULL, NULL, 'quality', 'prune', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

SELECT `dq_store_objects`.`kind`, `dq_store_objects`.`object_schema`, `dq_store_objects`.`object_name`, `dq_store_objects`.`schema_name`, `dq_store_objects`.`table_name`, `dq_store_objects`.`logged_at`
FROM `project`.`dq`.`dq_store_objects`
WHERE `dq_store_objects`.`kind` IN ('errors', 'holds', 'held view', 'event log', 'statuses', 'change log', 'undo log');

SELECT DISTINCT `dq_errors_site_small`.`dq_run_id`
FROM `project`.`dq`.`dq_errors_site_small`
WHERE `dq_errors_site_small`.`dq_resolved_at` IS NULL OR `dq_errors_site_small`.`dq_resolution` = 'waived' AND `dq_errors_site_small`.`dq_waiver_ended_at` IS NULL;

SELECT `dq_measurement_log`.`schema_name`, `dq_measurement_log`.`table_name`, `dq_measurement_log`.`series`, max(coalesce(`dq_measurement_log`.`window_start`, `dq_measurement_log`.`logged_at`)) AS `dq_end`
FROM `project`.`dq`.`dq_measurement_log`
WHERE `dq_measurement_log`.`series` IS NOT NULL GROUP BY `dq_measurement_log`.`schema_name`, `dq_measurement_log`.`table_name`, `dq_measurement_log`.`series`
HAVING max(`dq_measurement_log`.`logged_at`) >= DATETIME '2022-11-29 00:00:00';

BEGIN TRANSACTION;

-- List the runs to keep
CREATE TEMP TABLE `dq_work_runs` AS
SELECT DISTINCT `dq_run_log`.`dq_run_id`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`logged_at` >= DATETIME '2024-01-01 00:00:00';

-- List the runs of open errors
CREATE TEMP TABLE `dq_work_finders` (`dq_run_id` STRING);

-- List the needed to keep
CREATE TEMP TABLE `dq_work_needed` AS
SELECT `dq_work_runs`.`dq_run_id`
FROM `dq_work_runs` UNION DISTINCT SELECT `dq_current`.`dq_run_id`
FROM (SELECT `dq_ranked`.`job` AS `job`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`outcome` AS `outcome`, `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_narrow`.`job` AS `job`, `dq_narrow`.`schema_name` AS `schema_name`, `dq_narrow`.`table_name` AS `table_name`, `dq_narrow`.`outcome` AS `outcome`, `dq_narrow`.`dq_run_id` AS `dq_run_id`, `dq_narrow`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_narrow`.`job`, `dq_narrow`.`schema_name`, `dq_narrow`.`table_name`, `dq_narrow`.`outcome` ORDER BY `dq_narrow`.`logged_at` DESC) AS `dq_recency`
FROM (SELECT `dq_run_log`.`job` AS `job`, `dq_run_log`.`schema_name` AS `schema_name`, `dq_run_log`.`table_name` AS `table_name`, `dq_run_log`.`outcome` AS `outcome`, `dq_run_log`.`dq_run_id` AS `dq_run_id`, `dq_run_log`.`logged_at` AS `logged_at`
FROM `project`.`dq`.`dq_run_log`) AS `dq_narrow`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_current` UNION DISTINCT SELECT `dq_work_finders`.`dq_run_id`
FROM `dq_work_finders` UNION DISTINCT SELECT `dq_current`.`dq_run_id`
FROM (SELECT `dq_ranked`.`schema_spelling` AS `schema_spelling`, `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_narrow`.`schema_spelling` AS `schema_spelling`, `dq_narrow`.`dq_run_id` AS `dq_run_id`, `dq_narrow`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_narrow`.`schema_spelling` ORDER BY `dq_narrow`.`logged_at` DESC) AS `dq_recency`
FROM (SELECT `dq_catalog_scope_log`.`schema_spelling` AS `schema_spelling`, `dq_catalog_scope_log`.`dq_run_id` AS `dq_run_id`, `dq_catalog_scope_log`.`logged_at` AS `logged_at`
FROM `project`.`dq`.`dq_catalog_scope_log`) AS `dq_narrow`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_current` UNION DISTINCT SELECT `dq_aged`.`dq_run_id`
FROM (SELECT `dq_profiled_table_log`.`dq_run_id` AS `dq_run_id`, row_number() OVER (PARTITION BY `dq_profiled_table_log`.`schema_name`, `dq_profiled_table_log`.`table_name`, `dq_profiled_table_log`.`columns_digest`, CASE WHEN (`dq_profiled_table_log`.`row_filter` IS NULL) THEN 1 ELSE 0 END ORDER BY `dq_profiled_table_log`.`logical_date` DESC, `dq_profiled_table_log`.`logged_at` DESC) AS `dq_age`
FROM `project`.`dq`.`dq_profiled_table_log`) AS `dq_aged`
WHERE `dq_aged`.`dq_age` = 1;

-- List where each series' history starts
CREATE TEMP TABLE `dq_work_series` (`schema_name` STRING, `table_name` STRING, `series` STRING, `dq_start` DATETIME);

-- List the measured to keep
CREATE TEMP TABLE `dq_work_measured` AS
SELECT `dq_work_needed`.`dq_run_id`
FROM `dq_work_needed` UNION DISTINCT SELECT `dq_measurement_log`.`dq_run_id`
FROM `project`.`dq`.`dq_measurement_log`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_series`
WHERE `dq_work_series`.`schema_name` = `dq_measurement_log`.`schema_name` AND `dq_work_series`.`table_name` = `dq_measurement_log`.`table_name` AND `dq_work_series`.`series` = `dq_measurement_log`.`series` AND coalesce(`dq_measurement_log`.`window_start`, `dq_measurement_log`.`logged_at`) >= `dq_work_series`.`dq_start`);

-- List the claims to keep
CREATE TEMP TABLE `dq_work_claims` AS
SELECT `dq_task_claim_log`.`schema_name`, `dq_task_claim_log`.`table_name`, `dq_task_claim_log`.`task`, max(`dq_task_claim_log`.`logged_at`) AS `logged_at`
FROM `project`.`dq`.`dq_task_claim_log` GROUP BY `dq_task_claim_log`.`schema_name`, `dq_task_claim_log`.`table_name`, `dq_task_claim_log`.`task`;

-- List the tables to keep
CREATE TEMP TABLE `dq_work_tables` AS
SELECT `dq_current`.`table_name`, `dq_current`.`schema_name`, `dq_current`.`logged_at`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`change_type` AS `change_type`, `dq_ranked`.`table_type` AS `table_type`, `dq_ranked`.`row_estimate` AS `row_estimate`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_catalog_table_log`.`dq_run_id` AS `dq_run_id`, `dq_catalog_table_log`.`schema_name` AS `schema_name`, `dq_catalog_table_log`.`table_name` AS `table_name`, `dq_catalog_table_log`.`change_type` AS `change_type`, `dq_catalog_table_log`.`table_type` AS `table_type`, `dq_catalog_table_log`.`row_estimate` AS `row_estimate`, `dq_catalog_table_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_catalog_table_log`.`schema_name`, `dq_catalog_table_log`.`table_name` ORDER BY `dq_catalog_table_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_catalog_table_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_current`
WHERE `dq_current`.`change_type` != 'dropped';

-- List the columns to keep
CREATE TEMP TABLE `dq_work_columns` AS
SELECT `dq_current`.`column_name`, `dq_current`.`table_name`, `dq_current`.`schema_name`, `dq_current`.`logged_at`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`column_name` AS `column_name`, `dq_ranked`.`change_type` AS `change_type`, `dq_ranked`.`ordinal_position` AS `ordinal_position`, `dq_ranked`.`data_type` AS `data_type`, `dq_ranked`.`type_kind` AS `type_kind`, `dq_ranked`.`numeric_scale` AS `numeric_scale`, `dq_ranked`.`is_nullable` AS `is_nullable`, `dq_ranked`.`is_padded` AS `is_padded`, `dq_ranked`.`is_nested` AS `is_nested`, `dq_ranked`.`previous_type` AS `previous_type`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_catalog_column_log`.`dq_run_id` AS `dq_run_id`, `dq_catalog_column_log`.`schema_name` AS `schema_name`, `dq_catalog_column_log`.`table_name` AS `table_name`, `dq_catalog_column_log`.`column_name` AS `column_name`, `dq_catalog_column_log`.`change_type` AS `change_type`, `dq_catalog_column_log`.`ordinal_position` AS `ordinal_position`, `dq_catalog_column_log`.`data_type` AS `data_type`, `dq_catalog_column_log`.`type_kind` AS `type_kind`, `dq_catalog_column_log`.`numeric_scale` AS `numeric_scale`, `dq_catalog_column_log`.`is_nullable` AS `is_nullable`, `dq_catalog_column_log`.`is_padded` AS `is_padded`, `dq_catalog_column_log`.`is_nested` AS `is_nested`, `dq_catalog_column_log`.`previous_type` AS `previous_type`, `dq_catalog_column_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_catalog_column_log`.`schema_name`, `dq_catalog_column_log`.`table_name`, `dq_catalog_column_log`.`column_name` ORDER BY `dq_catalog_column_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_catalog_column_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_current`
WHERE `dq_current`.`change_type` != 'dropped';

-- List the scans to keep
CREATE TEMP TABLE `dq_work_scans` AS
SELECT `dq_date_latest_scans`.`scan_id`, `dq_date_latest_scans`.`column_name`
FROM `project`.`dq`.`dq_date_latest_scans`;

-- List the failures to keep
CREATE TEMP TABLE `dq_work_failures` AS
SELECT `dq_date_failures`.`table_name`, `dq_date_failures`.`schema_name`, `dq_date_failures`.`plan_id`
FROM `project`.`dq`.`dq_date_failures`;

-- List the loads to keep
CREATE TEMP TABLE `dq_work_loads` AS
SELECT `dq_history_load_log`.`table_name`, `dq_history_load_log`.`schema_name`, max(`dq_history_load_log`.`load_number`) AS `load_number`
FROM `project`.`dq`.`dq_history_load_log` GROUP BY `dq_history_load_log`.`table_name`, `dq_history_load_log`.`schema_name`;

-- Count the old rows
CREATE TEMP TABLE `dq_work_counts` AS
SELECT CAST('dq.dq_run_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_run_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_rule_result_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_rule_result_log`
WHERE `dq_rule_result_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_rule_result_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_rule_sample_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_rule_sample_log`
WHERE `dq_rule_sample_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_3`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_rule_sample_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_measurement_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_measurement_log`
WHERE `dq_measurement_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_4`
FROM `dq_work_measured`
WHERE `dq_work_measured`.`dq_run_id` = `dq_measurement_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_task_claim_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_task_claim_log`
WHERE `dq_task_claim_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_5`
FROM `dq_work_claims`
WHERE `dq_work_claims`.`schema_name` = `dq_task_claim_log`.`schema_name` AND `dq_work_claims`.`table_name` = `dq_task_claim_log`.`table_name` AND `dq_work_claims`.`task` = `dq_task_claim_log`.`task` AND `dq_work_claims`.`logged_at` = `dq_task_claim_log`.`logged_at`)) UNION ALL SELECT CAST('dq.dq_catalog_scope_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_catalog_scope_log`
WHERE `dq_catalog_scope_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_6`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_catalog_scope_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_catalog_table_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_catalog_table_log`
WHERE `dq_catalog_table_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_7`
FROM `dq_work_tables`
WHERE `dq_work_tables`.`table_name` = `dq_catalog_table_log`.`table_name` AND `dq_work_tables`.`schema_name` = `dq_catalog_table_log`.`schema_name` AND `dq_work_tables`.`logged_at` = `dq_catalog_table_log`.`logged_at`)) UNION ALL SELECT CAST('dq.dq_catalog_column_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_catalog_column_log`
WHERE `dq_catalog_column_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_8`
FROM `dq_work_columns`
WHERE `dq_work_columns`.`column_name` = `dq_catalog_column_log`.`column_name` AND `dq_work_columns`.`table_name` = `dq_catalog_column_log`.`table_name` AND `dq_work_columns`.`schema_name` = `dq_catalog_column_log`.`schema_name` AND `dq_work_columns`.`logged_at` = `dq_catalog_column_log`.`logged_at`)) UNION ALL SELECT CAST('dq.dq_date_scan_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_date_scan_log`
WHERE `dq_date_scan_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_9`
FROM `dq_work_scans`
WHERE `dq_work_scans`.`scan_id` = `dq_date_scan_log`.`scan_id` AND `dq_work_scans`.`column_name` = `dq_date_scan_log`.`column_name`)) UNION ALL SELECT CAST('dq.dq_date_value_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_date_value_log`
WHERE `dq_date_value_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_10`
FROM `dq_work_scans`
WHERE `dq_work_scans`.`scan_id` = `dq_date_value_log`.`scan_id` AND `dq_work_scans`.`column_name` = `dq_date_value_log`.`column_name`)) UNION ALL SELECT CAST('dq.dq_date_failure_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_date_failure_log`
WHERE `dq_date_failure_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_11`
FROM `dq_work_failures`
WHERE `dq_work_failures`.`table_name` = `dq_date_failure_log`.`table_name` AND `dq_work_failures`.`schema_name` = `dq_date_failure_log`.`schema_name` AND `dq_work_failures`.`plan_id` = `dq_date_failure_log`.`plan_id`)) UNION ALL SELECT CAST('dq.dq_date_plan_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_date_plan_log`
WHERE `dq_date_plan_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' UNION ALL SELECT CAST('dq.dq_date_due_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_date_due_log`
WHERE `dq_date_due_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' UNION ALL SELECT CAST('dq.dq_profiled_table_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_profiled_table_log`
WHERE `dq_profiled_table_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_12`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profiled_table_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_profile_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_profile_log`
WHERE `dq_profile_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_13`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profile_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_profile_drift_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_profile_drift_log`
WHERE `dq_profile_drift_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_14`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profile_drift_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_cleaning_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_cleaning_log`
WHERE `dq_cleaning_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_15`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_cleaning_result_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_cleaning_result_log`
WHERE `dq_cleaning_result_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_16`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_result_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_cleaning_sample_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_cleaning_sample_log`
WHERE `dq_cleaning_sample_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_17`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_sample_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_history_load_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_history_load_log`
WHERE `dq_history_load_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_18`
FROM `dq_work_loads`
WHERE `dq_work_loads`.`table_name` = `dq_history_load_log`.`table_name` AND `dq_work_loads`.`schema_name` = `dq_history_load_log`.`schema_name` AND `dq_work_loads`.`load_number` = `dq_history_load_log`.`load_number`));

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_run_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_run_log
DELETE FROM `project`.`dq`.`dq_run_log` WHERE `dq_run_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_run_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_rule_result_log`
WHERE `dq_rule_result_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_rule_result_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_rule_result_log
DELETE FROM `project`.`dq`.`dq_rule_result_log` WHERE `dq_rule_result_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_rule_result_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_rule_sample_log`
WHERE `dq_rule_sample_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_rule_sample_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_rule_sample_log
DELETE FROM `project`.`dq`.`dq_rule_sample_log` WHERE `dq_rule_sample_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_rule_sample_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_measurement_log`
WHERE `dq_measurement_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_measured`
WHERE `dq_work_measured`.`dq_run_id` = `dq_measurement_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_measurement_log
DELETE FROM `project`.`dq`.`dq_measurement_log` WHERE `dq_measurement_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_measured`
WHERE `dq_work_measured`.`dq_run_id` = `dq_measurement_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_task_claim_log`
WHERE `dq_task_claim_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_claims`
WHERE `dq_work_claims`.`schema_name` = `dq_task_claim_log`.`schema_name` AND `dq_work_claims`.`table_name` = `dq_task_claim_log`.`table_name` AND `dq_work_claims`.`task` = `dq_task_claim_log`.`task` AND `dq_work_claims`.`logged_at` = `dq_task_claim_log`.`logged_at`))
 LIMIT 1) THEN

-- Prune dq_task_claim_log
DELETE FROM `project`.`dq`.`dq_task_claim_log` WHERE `dq_task_claim_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_claims`
WHERE `dq_work_claims`.`schema_name` = `dq_task_claim_log`.`schema_name` AND `dq_work_claims`.`table_name` = `dq_task_claim_log`.`table_name` AND `dq_work_claims`.`task` = `dq_task_claim_log`.`task` AND `dq_work_claims`.`logged_at` = `dq_task_claim_log`.`logged_at`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_catalog_scope_log`
WHERE `dq_catalog_scope_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_catalog_scope_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_catalog_scope_log
DELETE FROM `project`.`dq`.`dq_catalog_scope_log` WHERE `dq_catalog_scope_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_catalog_scope_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_catalog_table_log`
WHERE `dq_catalog_table_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_tables`
WHERE `dq_work_tables`.`table_name` = `dq_catalog_table_log`.`table_name` AND `dq_work_tables`.`schema_name` = `dq_catalog_table_log`.`schema_name` AND `dq_work_tables`.`logged_at` = `dq_catalog_table_log`.`logged_at`))
 LIMIT 1) THEN

-- Prune dq_catalog_table_log
DELETE FROM `project`.`dq`.`dq_catalog_table_log` WHERE `dq_catalog_table_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_tables`
WHERE `dq_work_tables`.`table_name` = `dq_catalog_table_log`.`table_name` AND `dq_work_tables`.`schema_name` = `dq_catalog_table_log`.`schema_name` AND `dq_work_tables`.`logged_at` = `dq_catalog_table_log`.`logged_at`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_catalog_column_log`
WHERE `dq_catalog_column_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_columns`
WHERE `dq_work_columns`.`column_name` = `dq_catalog_column_log`.`column_name` AND `dq_work_columns`.`table_name` = `dq_catalog_column_log`.`table_name` AND `dq_work_columns`.`schema_name` = `dq_catalog_column_log`.`schema_name` AND `dq_work_columns`.`logged_at` = `dq_catalog_column_log`.`logged_at`))
 LIMIT 1) THEN

-- Prune dq_catalog_column_log
DELETE FROM `project`.`dq`.`dq_catalog_column_log` WHERE `dq_catalog_column_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_columns`
WHERE `dq_work_columns`.`column_name` = `dq_catalog_column_log`.`column_name` AND `dq_work_columns`.`table_name` = `dq_catalog_column_log`.`table_name` AND `dq_work_columns`.`schema_name` = `dq_catalog_column_log`.`schema_name` AND `dq_work_columns`.`logged_at` = `dq_catalog_column_log`.`logged_at`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_date_scan_log`
WHERE `dq_date_scan_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_scans`
WHERE `dq_work_scans`.`scan_id` = `dq_date_scan_log`.`scan_id` AND `dq_work_scans`.`column_name` = `dq_date_scan_log`.`column_name`))
 LIMIT 1) THEN

-- Prune dq_date_scan_log
DELETE FROM `project`.`dq`.`dq_date_scan_log` WHERE `dq_date_scan_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_scans`
WHERE `dq_work_scans`.`scan_id` = `dq_date_scan_log`.`scan_id` AND `dq_work_scans`.`column_name` = `dq_date_scan_log`.`column_name`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_date_value_log`
WHERE `dq_date_value_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_scans`
WHERE `dq_work_scans`.`scan_id` = `dq_date_value_log`.`scan_id` AND `dq_work_scans`.`column_name` = `dq_date_value_log`.`column_name`))
 LIMIT 1) THEN

-- Prune dq_date_value_log
DELETE FROM `project`.`dq`.`dq_date_value_log` WHERE `dq_date_value_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_scans`
WHERE `dq_work_scans`.`scan_id` = `dq_date_value_log`.`scan_id` AND `dq_work_scans`.`column_name` = `dq_date_value_log`.`column_name`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_date_failure_log`
WHERE `dq_date_failure_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_failures`
WHERE `dq_work_failures`.`table_name` = `dq_date_failure_log`.`table_name` AND `dq_work_failures`.`schema_name` = `dq_date_failure_log`.`schema_name` AND `dq_work_failures`.`plan_id` = `dq_date_failure_log`.`plan_id`))
 LIMIT 1) THEN

-- Prune dq_date_failure_log
DELETE FROM `project`.`dq`.`dq_date_failure_log` WHERE `dq_date_failure_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_failures`
WHERE `dq_work_failures`.`table_name` = `dq_date_failure_log`.`table_name` AND `dq_work_failures`.`schema_name` = `dq_date_failure_log`.`schema_name` AND `dq_work_failures`.`plan_id` = `dq_date_failure_log`.`plan_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_date_plan_log`
WHERE `dq_date_plan_log`.`logged_at` < DATETIME '2024-01-01 00:00:00'
 LIMIT 1) THEN

-- Prune dq_date_plan_log
DELETE FROM `project`.`dq`.`dq_date_plan_log` WHERE `dq_date_plan_log`.`logged_at` < DATETIME '2024-01-01 00:00:00';

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_date_due_log`
WHERE `dq_date_due_log`.`logged_at` < DATETIME '2024-01-01 00:00:00'
 LIMIT 1) THEN

-- Prune dq_date_due_log
DELETE FROM `project`.`dq`.`dq_date_due_log` WHERE `dq_date_due_log`.`logged_at` < DATETIME '2024-01-01 00:00:00';

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_profiled_table_log`
WHERE `dq_profiled_table_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profiled_table_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_profiled_table_log
DELETE FROM `project`.`dq`.`dq_profiled_table_log` WHERE `dq_profiled_table_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profiled_table_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_profile_log`
WHERE `dq_profile_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profile_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_profile_log
DELETE FROM `project`.`dq`.`dq_profile_log` WHERE `dq_profile_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profile_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_profile_drift_log`
WHERE `dq_profile_drift_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profile_drift_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_profile_drift_log
DELETE FROM `project`.`dq`.`dq_profile_drift_log` WHERE `dq_profile_drift_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profile_drift_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_cleaning_log`
WHERE `dq_cleaning_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_cleaning_log
DELETE FROM `project`.`dq`.`dq_cleaning_log` WHERE `dq_cleaning_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_cleaning_result_log`
WHERE `dq_cleaning_result_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_result_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_cleaning_result_log
DELETE FROM `project`.`dq`.`dq_cleaning_result_log` WHERE `dq_cleaning_result_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_result_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_cleaning_sample_log`
WHERE `dq_cleaning_sample_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_sample_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_cleaning_sample_log
DELETE FROM `project`.`dq`.`dq_cleaning_sample_log` WHERE `dq_cleaning_sample_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_sample_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_history_load_log`
WHERE `dq_history_load_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_loads`
WHERE `dq_work_loads`.`table_name` = `dq_history_load_log`.`table_name` AND `dq_work_loads`.`schema_name` = `dq_history_load_log`.`schema_name` AND `dq_work_loads`.`load_number` = `dq_history_load_log`.`load_number`))
 LIMIT 1) THEN

-- Prune dq_history_load_log
DELETE FROM `project`.`dq`.`dq_history_load_log` WHERE `dq_history_load_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_loads`
WHERE `dq_work_loads`.`table_name` = `dq_history_load_log`.`table_name` AND `dq_work_loads`.`schema_name` = `dq_history_load_log`.`schema_name` AND `dq_work_loads`.`load_number` = `dq_history_load_log`.`load_number`));

END IF;

COMMIT TRANSACTION;

-- Result
SELECT `dq_work_counts`.`dq_table`, `dq_work_counts`.`dq_rows`
FROM `dq_work_counts`;

BEGIN TRANSACTION;

-- Count the old rows
CREATE TEMP TABLE `dq_work_counts` AS
SELECT CAST('dq.dq_errors_site_small' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_errors_site_small`
WHERE `dq_errors_site_small`.`dq_resolved_at` < DATETIME '2024-01-01 00:00:00' AND `dq_errors_site_small`.`dq_resolution` != 'waived';

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_errors_site_small`
WHERE `dq_errors_site_small`.`dq_resolved_at` < DATETIME '2024-01-01 00:00:00' AND `dq_errors_site_small`.`dq_resolution` != 'waived'
 LIMIT 1) THEN

-- Prune dq_errors_site_small
DELETE FROM `project`.`dq`.`dq_errors_site_small` WHERE `dq_errors_site_small`.`dq_resolved_at` < DATETIME '2024-01-01 00:00:00' AND `dq_errors_site_small`.`dq_resolution` != 'waived';

END IF;

COMMIT TRANSACTION;

-- Result
SELECT `dq_work_counts`.`dq_table`, `dq_work_counts`.`dq_rows`
FROM `dq_work_counts`;

BEGIN TRANSACTION;

-- List the runs to keep
CREATE TEMP TABLE `dq_work_runs` AS
SELECT DISTINCT `dq_run_log`.`dq_run_id`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`logged_at` >= DATETIME '2024-01-01 00:00:00';

-- Count the old rows
CREATE TEMP TABLE `dq_work_counts` AS
SELECT CAST('dq.dq_trail_site_small' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_trail_site_small`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_trail_site_small`.`dq_run_id`)) AND `dq_event` != 'reordered';

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_trail_site_small`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_trail_site_small`.`dq_run_id`)) AND `dq_event` != 'reordered'
 LIMIT 1) THEN

-- Prune dq_trail_site_small
DELETE FROM `project`.`dq`.`dq_trail_site_small` WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_trail_site_small`.`dq_run_id`)) AND `dq_event` != 'reordered';

END IF;

COMMIT TRANSACTION;

-- Result
SELECT `dq_work_counts`.`dq_table`, `dq_work_counts`.`dq_rows`
FROM `dq_work_counts`;

BEGIN TRANSACTION;

-- List the runs to keep
CREATE TEMP TABLE `dq_work_runs` AS
SELECT DISTINCT `dq_run_log`.`dq_run_id`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`logged_at` >= DATETIME '2024-01-01 00:00:00';

-- Count the old rows
CREATE TEMP TABLE `dq_work_counts` AS
SELECT CAST('dq.dq_changes_site_small_5bee373b' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_changes_site_small_5bee373b`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_changes_site_small_5bee373b`.`dq_run_id`));

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_changes_site_small_5bee373b`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_changes_site_small_5bee373b`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_changes_site_small_5bee373b
DELETE FROM `project`.`dq`.`dq_changes_site_small_5bee373b` WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_changes_site_small_5bee373b`.`dq_run_id`));

END IF;

COMMIT TRANSACTION;

-- Result
SELECT `dq_work_counts`.`dq_table`, `dq_work_counts`.`dq_rows`
FROM `dq_work_counts`;

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('prune', 'prune', NULL, NULL, 'quality', 'prune', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "prune", "rows_removed": 0, "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');
