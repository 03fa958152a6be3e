CREATE SCHEMA dq;

CREATE SCHEMA shop;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE dq.dq_catalog_column_log (
    dq_run_id text,
    schema_name text,
    table_name text,
    column_name text,
    change_type text,
    ordinal_position bigint,
    data_type text,
    type_kind text,
    numeric_scale bigint,
    is_nullable boolean,
    is_padded boolean,
    is_nested boolean,
    previous_type text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_catalog_column_log REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_catalog_table_log (
    dq_run_id text,
    schema_name text,
    table_name text,
    change_type text,
    table_type text,
    row_estimate bigint,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_catalog_table_log REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_catalog_tables AS
 SELECT dq_tables.schema_name,
    dq_tables.table_name,
    dq_tables.table_type,
    dq_tables.row_estimate
   FROM ( SELECT dq_ranked.dq_run_id,
            dq_ranked.schema_name,
            dq_ranked.table_name,
            dq_ranked.change_type,
            dq_ranked.table_type,
            dq_ranked.row_estimate,
            dq_ranked.logged_at
           FROM ( SELECT dq_catalog_table_log.dq_run_id,
                    dq_catalog_table_log.schema_name,
                    dq_catalog_table_log.table_name,
                    dq_catalog_table_log.change_type,
                    dq_catalog_table_log.table_type,
                    dq_catalog_table_log.row_estimate,
                    dq_catalog_table_log.logged_at,
                    rank() OVER (PARTITION BY dq_catalog_table_log.schema_name, dq_catalog_table_log.table_name ORDER BY dq_catalog_table_log.logged_at DESC) AS dq_recency
                   FROM dq.dq_catalog_table_log) dq_ranked
          WHERE (dq_ranked.dq_recency <= 1)) dq_tables
  WHERE (dq_tables.change_type <> 'dropped'::text);

CREATE VIEW dq.dq_catalog AS
 SELECT dq_current.schema_name,
    dq_current.table_name,
    dq_current.column_name,
    dq_current.ordinal_position,
    dq_current.data_type,
    dq_current.type_kind,
    dq_current.numeric_scale,
    dq_current.is_nullable,
    dq_current.is_padded,
    dq_current.is_nested,
    dq_catalog_tables.table_type,
    dq_catalog_tables.row_estimate
   FROM (( SELECT dq_columns.schema_name,
            dq_columns.table_name,
            dq_columns.column_name,
            dq_columns.ordinal_position,
            dq_columns.data_type,
            dq_columns.type_kind,
            dq_columns.numeric_scale,
            dq_columns.is_nullable,
            dq_columns.is_padded,
            dq_columns.is_nested
           FROM ( SELECT dq_ranked.dq_run_id,
                    dq_ranked.schema_name,
                    dq_ranked.table_name,
                    dq_ranked.column_name,
                    dq_ranked.change_type,
                    dq_ranked.ordinal_position,
                    dq_ranked.data_type,
                    dq_ranked.type_kind,
                    dq_ranked.numeric_scale,
                    dq_ranked.is_nullable,
                    dq_ranked.is_padded,
                    dq_ranked.is_nested,
                    dq_ranked.previous_type,
                    dq_ranked.logged_at
                   FROM ( SELECT dq_catalog_column_log.dq_run_id,
                            dq_catalog_column_log.schema_name,
                            dq_catalog_column_log.table_name,
                            dq_catalog_column_log.column_name,
                            dq_catalog_column_log.change_type,
                            dq_catalog_column_log.ordinal_position,
                            dq_catalog_column_log.data_type,
                            dq_catalog_column_log.type_kind,
                            dq_catalog_column_log.numeric_scale,
                            dq_catalog_column_log.is_nullable,
                            dq_catalog_column_log.is_padded,
                            dq_catalog_column_log.is_nested,
                            dq_catalog_column_log.previous_type,
                            dq_catalog_column_log.logged_at,
                            rank() OVER (PARTITION BY dq_catalog_column_log.schema_name, dq_catalog_column_log.table_name, dq_catalog_column_log.column_name ORDER BY dq_catalog_column_log.logged_at DESC) AS dq_recency
                           FROM dq.dq_catalog_column_log) dq_ranked
                  WHERE (dq_ranked.dq_recency <= 1)) dq_columns
          WHERE (dq_columns.change_type <> 'dropped'::text)) dq_current
     JOIN dq.dq_catalog_tables ON (((dq_current.schema_name = dq_catalog_tables.schema_name) AND (dq_current.table_name = dq_catalog_tables.table_name))));

CREATE VIEW dq.dq_catalog_changes AS
 SELECT dq_catalog_column_log.dq_run_id,
    dq_catalog_column_log.schema_name,
    dq_catalog_column_log.table_name,
    dq_catalog_column_log.column_name,
    dq_catalog_column_log.change_type,
    dq_catalog_column_log.data_type,
    dq_catalog_column_log.previous_type,
    dq_catalog_column_log.logged_at AS noticed_at
   FROM dq.dq_catalog_column_log
  WHERE (dq_catalog_column_log.change_type <> 'updated'::text);

CREATE TABLE dq.dq_catalog_scope_log (
    dq_run_id text,
    schema_spelling text,
    globs text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_catalog_scope_log REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_changes_shop_people_06511884 (
    id bigint,
    dq_column text,
    dq_old text,
    dq_new text,
    dq_rules text,
    dq_run_id text,
    dq_changed_at timestamp without time zone,
    dq_undone_by text
);

ALTER TABLE ONLY dq.dq_changes_shop_people_06511884 REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_checked_table_log (
    schema_name text,
    table_name text,
    error_table text,
    held_view text,
    passed_view text,
    passed_status bigint,
    error_status bigint,
    held_status bigint,
    name_suffix text,
    settings text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_checked_table_log REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_checked_tables AS
 SELECT dq_ranked.schema_name,
    dq_ranked.table_name,
    dq_ranked.error_table,
    dq_ranked.held_view,
    dq_ranked.passed_view,
    dq_ranked.passed_status,
    dq_ranked.error_status,
    dq_ranked.held_status,
    dq_ranked.name_suffix,
    dq_ranked.settings,
    dq_ranked.logged_at
   FROM ( SELECT dq_checked_table_log.schema_name,
            dq_checked_table_log.table_name,
            dq_checked_table_log.error_table,
            dq_checked_table_log.held_view,
            dq_checked_table_log.passed_view,
            dq_checked_table_log.passed_status,
            dq_checked_table_log.error_status,
            dq_checked_table_log.held_status,
            dq_checked_table_log.name_suffix,
            dq_checked_table_log.settings,
            dq_checked_table_log.logged_at,
            rank() OVER (PARTITION BY dq_checked_table_log.name_suffix ORDER BY dq_checked_table_log.logged_at DESC) AS dq_recency
           FROM dq.dq_checked_table_log) dq_ranked
  WHERE (dq_ranked.dq_recency <= 1);

CREATE TABLE dq.dq_cleaning_decision_log (
    dq_run_id text,
    decision text,
    decided_by text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_cleaning_decision_log REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_cleaning_decisions AS
 SELECT dq_ranked.dq_run_id,
    dq_ranked.decision,
    dq_ranked.decided_by,
    dq_ranked.logged_at
   FROM ( SELECT dq_cleaning_decision_log.dq_run_id,
            dq_cleaning_decision_log.decision,
            dq_cleaning_decision_log.decided_by,
            dq_cleaning_decision_log.logged_at,
            rank() OVER (PARTITION BY dq_cleaning_decision_log.dq_run_id ORDER BY dq_cleaning_decision_log.logged_at DESC) AS dq_recency
           FROM dq.dq_cleaning_decision_log) dq_ranked
  WHERE (dq_ranked.dq_recency <= 1);

CREATE TABLE dq.dq_cleaning_log (
    dq_run_id text,
    schema_name text,
    table_name text,
    run_mode text,
    undo_run_id text,
    change_table text,
    key_columns text,
    sql_text text,
    logged_at timestamp without time zone,
    preview_run_id text,
    rules_digest text,
    where_digest text,
    table_storage text
);

ALTER TABLE ONLY dq.dq_cleaning_log REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_cleaning_result_log (
    dq_run_id text,
    schema_name text,
    table_name text,
    rule_id text,
    column_name text,
    description text,
    rule_text text,
    cells_changed bigint,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_cleaning_result_log REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_run_log (
    dq_run_id text,
    job text,
    schema_name text,
    table_name text,
    dag_id text,
    task_id text,
    run_id text,
    map_index bigint,
    try_number bigint,
    logical_date timestamp without time zone,
    window_start timestamp without time zone,
    window_end timestamp without time zone,
    started_at timestamp without time zone,
    duration_seconds double precision,
    outcome text,
    message text,
    result text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_run_log REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_cleaning_results AS
 SELECT dq_latest.dq_run_id,
    dq_latest.schema_name,
    dq_latest.table_name,
    dq_latest.rule_id,
    dq_latest.column_name,
    dq_latest.description,
    dq_latest.rule_text,
    dq_latest.cells_changed,
    dq_latest.logged_at
   FROM (( SELECT dq_ranked.dq_run_id,
            dq_ranked.schema_name,
            dq_ranked.table_name,
            dq_ranked.rule_id,
            dq_ranked.column_name,
            dq_ranked.description,
            dq_ranked.rule_text,
            dq_ranked.cells_changed,
            dq_ranked.logged_at
           FROM ( SELECT dq_cleaning_result_log.dq_run_id,
                    dq_cleaning_result_log.schema_name,
                    dq_cleaning_result_log.table_name,
                    dq_cleaning_result_log.rule_id,
                    dq_cleaning_result_log.column_name,
                    dq_cleaning_result_log.description,
                    dq_cleaning_result_log.rule_text,
                    dq_cleaning_result_log.cells_changed,
                    dq_cleaning_result_log.logged_at,
                    rank() OVER (PARTITION BY dq_cleaning_result_log.dq_run_id ORDER BY dq_cleaning_result_log.logged_at DESC) AS dq_recency
                   FROM dq.dq_cleaning_result_log) dq_ranked
          WHERE (dq_ranked.dq_recency <= 1)) dq_latest
     LEFT JOIN ( SELECT dq_run_log.dq_run_id,
            max(dq_run_log.started_at) AS dq_started
           FROM dq.dq_run_log
          GROUP BY dq_run_log.dq_run_id) dq_tries ON ((dq_latest.dq_run_id = dq_tries.dq_run_id)))
  WHERE ((dq_tries.dq_started IS NULL) OR (dq_tries.dq_started <= dq_latest.logged_at));

CREATE TABLE dq.dq_cleaning_sample_log (
    dq_run_id text,
    schema_name text,
    table_name text,
    row_key text,
    column_name text,
    old_value text,
    new_value text,
    rule_ids text,
    outcome text,
    logged_at timestamp without time zone,
    present_value text,
    skip_reason text
);

ALTER TABLE ONLY dq.dq_cleaning_sample_log REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_cleanings AS
 SELECT dq_ranked.dq_run_id,
    dq_ranked.schema_name,
    dq_ranked.table_name,
    dq_ranked.run_mode,
    dq_ranked.undo_run_id,
    dq_ranked.change_table,
    dq_ranked.key_columns,
    dq_ranked.sql_text,
    dq_ranked.logged_at,
    dq_ranked.preview_run_id,
    dq_ranked.rules_digest,
    dq_ranked.where_digest,
    dq_ranked.table_storage
   FROM ( SELECT dq_cleaning_log.dq_run_id,
            dq_cleaning_log.schema_name,
            dq_cleaning_log.table_name,
            dq_cleaning_log.run_mode,
            dq_cleaning_log.undo_run_id,
            dq_cleaning_log.change_table,
            dq_cleaning_log.key_columns,
            dq_cleaning_log.sql_text,
            dq_cleaning_log.logged_at,
            dq_cleaning_log.preview_run_id,
            dq_cleaning_log.rules_digest,
            dq_cleaning_log.where_digest,
            dq_cleaning_log.table_storage,
            rank() OVER (PARTITION BY dq_cleaning_log.dq_run_id ORDER BY dq_cleaning_log.logged_at DESC) AS dq_recency
           FROM dq.dq_cleaning_log) dq_ranked
  WHERE (dq_ranked.dq_recency <= 1);

CREATE VIEW dq.dq_cleaning_samples AS
 SELECT dq_samples.dq_run_id,
    dq_samples.schema_name,
    dq_samples.table_name,
    dq_samples.row_key,
    dq_samples.column_name,
    dq_samples.old_value,
    dq_samples.new_value,
    dq_samples.rule_ids,
    dq_samples.outcome,
    dq_samples.logged_at,
    dq_samples.present_value,
    dq_samples.skip_reason
   FROM (( SELECT dq_latest.dq_run_id,
            dq_latest.schema_name,
            dq_latest.table_name,
            dq_latest.row_key,
            dq_latest.column_name,
            dq_latest.old_value,
            dq_latest.new_value,
            dq_latest.rule_ids,
            dq_latest.outcome,
            dq_latest.logged_at,
            dq_latest.present_value,
            dq_latest.skip_reason
           FROM (( SELECT dq_ranked.dq_run_id,
                    dq_ranked.schema_name,
                    dq_ranked.table_name,
                    dq_ranked.row_key,
                    dq_ranked.column_name,
                    dq_ranked.old_value,
                    dq_ranked.new_value,
                    dq_ranked.rule_ids,
                    dq_ranked.outcome,
                    dq_ranked.logged_at,
                    dq_ranked.present_value,
                    dq_ranked.skip_reason
                   FROM ( SELECT dq_cleaning_sample_log.dq_run_id,
                            dq_cleaning_sample_log.schema_name,
                            dq_cleaning_sample_log.table_name,
                            dq_cleaning_sample_log.row_key,
                            dq_cleaning_sample_log.column_name,
                            dq_cleaning_sample_log.old_value,
                            dq_cleaning_sample_log.new_value,
                            dq_cleaning_sample_log.rule_ids,
                            dq_cleaning_sample_log.outcome,
                            dq_cleaning_sample_log.logged_at,
                            dq_cleaning_sample_log.present_value,
                            dq_cleaning_sample_log.skip_reason,
                            rank() OVER (PARTITION BY dq_cleaning_sample_log.dq_run_id ORDER BY dq_cleaning_sample_log.logged_at DESC) AS dq_recency
                           FROM dq.dq_cleaning_sample_log) dq_ranked
                  WHERE (dq_ranked.dq_recency <= 1)) dq_latest
             LEFT JOIN ( SELECT dq_run_log.dq_run_id,
                    max(dq_run_log.started_at) AS dq_started
                   FROM dq.dq_run_log
                  GROUP BY dq_run_log.dq_run_id) dq_tries ON ((dq_latest.dq_run_id = dq_tries.dq_run_id)))
          WHERE ((dq_tries.dq_started IS NULL) OR (dq_tries.dq_started <= dq_latest.logged_at))) dq_samples
     JOIN dq.dq_cleanings ON (((dq_samples.dq_run_id = dq_cleanings.dq_run_id) AND (dq_samples.logged_at >= dq_cleanings.logged_at))));

CREATE TABLE dq.dq_date_scan_log (
    schema_name text,
    table_name text,
    column_name text,
    dq_run_id text,
    plan_id text,
    scan_id text,
    settings_digest text,
    is_nested boolean,
    extreme_values bigint,
    extreme_rows bigint,
    unlisted_values bigint,
    unlisted_rows bigint,
    null_expression text,
    table_filter text,
    logged_at timestamp without time zone,
    nulled_rows bigint
);

ALTER TABLE ONLY dq.dq_date_scan_log REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_date_latest_scans AS
 SELECT dq_last.schema_name,
    dq_last.table_name,
    dq_last.column_name,
    dq_last.dq_run_id,
    dq_last.plan_id,
    dq_last.scan_id,
    dq_last.settings_digest,
    dq_last.is_nested,
    dq_last.extreme_values,
    dq_last.extreme_rows,
    dq_last.unlisted_values,
    dq_last.unlisted_rows,
    dq_last.logged_at AS last_checked_at,
    dq_last.nulled_rows
   FROM ( SELECT dq_ranked.schema_name,
            dq_ranked.table_name,
            dq_ranked.column_name,
            dq_ranked.dq_run_id,
            dq_ranked.plan_id,
            dq_ranked.scan_id,
            dq_ranked.settings_digest,
            dq_ranked.is_nested,
            dq_ranked.extreme_values,
            dq_ranked.extreme_rows,
            dq_ranked.unlisted_values,
            dq_ranked.unlisted_rows,
            dq_ranked.logged_at,
            dq_ranked.nulled_rows
           FROM ( SELECT dq_events.schema_name,
                    dq_events.table_name,
                    dq_events.column_name,
                    dq_events.dq_run_id,
                    dq_events.plan_id,
                    dq_events.scan_id,
                    dq_events.settings_digest,
                    dq_events.is_nested,
                    dq_events.extreme_values,
                    dq_events.extreme_rows,
                    dq_events.unlisted_values,
                    dq_events.unlisted_rows,
                    dq_events.logged_at,
                    dq_events.nulled_rows,
                    rank() OVER (PARTITION BY dq_events.schema_name, dq_events.table_name, dq_events.column_name ORDER BY dq_events.logged_at DESC) AS dq_recency
                   FROM ( SELECT dq_date_scan_log.schema_name,
                            dq_date_scan_log.table_name,
                            dq_date_scan_log.column_name,
                            dq_date_scan_log.dq_run_id,
                            dq_date_scan_log.plan_id,
                            dq_date_scan_log.scan_id,
                            dq_date_scan_log.settings_digest,
                            dq_date_scan_log.is_nested,
                            dq_date_scan_log.extreme_values,
                            dq_date_scan_log.extreme_rows,
                            dq_date_scan_log.unlisted_values,
                            dq_date_scan_log.unlisted_rows,
                            dq_date_scan_log.logged_at,
                            dq_date_scan_log.nulled_rows
                           FROM dq.dq_date_scan_log
                        UNION ALL
                         SELECT dq_catalog_column_log.schema_name,
                            dq_catalog_column_log.table_name,
                            dq_catalog_column_log.column_name,
                            NULL::text AS dq_run_id,
                            NULL::text AS plan_id,
                            NULL::text AS scan_id,
                            NULL::text AS settings_digest,
                            NULL::boolean AS is_nested,
                            NULL::bigint AS extreme_values,
                            NULL::bigint AS extreme_rows,
                            NULL::bigint AS unlisted_values,
                            NULL::bigint AS unlisted_rows,
                            dq_catalog_column_log.logged_at,
                            NULL::bigint AS nulled_rows
                           FROM dq.dq_catalog_column_log
                          WHERE (dq_catalog_column_log.change_type = ANY (ARRAY['dropped'::text, 'retyped'::text]))) dq_events) dq_ranked
          WHERE (dq_ranked.dq_recency <= 1)) dq_last
  WHERE (dq_last.dq_run_id IS NOT NULL);

CREATE VIEW dq.dq_date_columns AS
 SELECT dq_date_latest_scans.schema_name,
    dq_date_latest_scans.table_name,
    dq_date_latest_scans.column_name,
    dq_date_latest_scans.dq_run_id,
    dq_date_latest_scans.plan_id,
    dq_date_latest_scans.scan_id,
    dq_date_latest_scans.settings_digest,
    dq_date_latest_scans.is_nested,
    dq_date_latest_scans.extreme_values,
    dq_date_latest_scans.extreme_rows,
    dq_date_latest_scans.unlisted_values,
    dq_date_latest_scans.unlisted_rows,
    dq_date_latest_scans.last_checked_at,
    dq_date_scan_log.null_expression,
    dq_date_scan_log.table_filter,
    dq_date_latest_scans.nulled_rows
   FROM (dq.dq_date_latest_scans
     JOIN dq.dq_date_scan_log ON (((dq_date_latest_scans.scan_id = dq_date_scan_log.scan_id) AND (dq_date_latest_scans.column_name = dq_date_scan_log.column_name))));

CREATE TABLE dq.dq_date_due_log (
    plan_id text,
    chunk_number bigint,
    queue_position bigint,
    schema_spelling text,
    table_name text,
    column_name text,
    data_type text,
    type_kind text,
    is_padded boolean,
    is_nested boolean,
    table_filter text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_date_due_log REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_date_failure_log (
    schema_name text,
    table_name text,
    dq_run_id text,
    plan_id text,
    reason text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_date_failure_log REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_date_failures AS
 SELECT dq_last.schema_name,
    dq_last.table_name,
    dq_last.dq_run_id,
    dq_last.plan_id,
    dq_last.reason,
    dq_last.logged_at AS last_tried_at
   FROM ( SELECT dq_ranked.schema_name,
            dq_ranked.table_name,
            dq_ranked.dq_run_id,
            dq_ranked.plan_id,
            dq_ranked.reason,
            dq_ranked.logged_at
           FROM ( SELECT dq_events.schema_name,
                    dq_events.table_name,
                    dq_events.dq_run_id,
                    dq_events.plan_id,
                    dq_events.reason,
                    dq_events.logged_at,
                    rank() OVER (PARTITION BY dq_events.schema_name, dq_events.table_name ORDER BY dq_events.logged_at DESC) AS dq_recency
                   FROM ( SELECT dq_date_failure_log.schema_name,
                            dq_date_failure_log.table_name,
                            dq_date_failure_log.dq_run_id,
                            dq_date_failure_log.plan_id,
                            dq_date_failure_log.reason,
                            dq_date_failure_log.logged_at
                           FROM dq.dq_date_failure_log
                        UNION ALL
                         SELECT dq_date_scan_log.schema_name,
                            dq_date_scan_log.table_name,
                            NULL::text AS dq_run_id,
                            NULL::text AS plan_id,
                            NULL::text AS reason,
                            dq_date_scan_log.logged_at
                           FROM dq.dq_date_scan_log
                          WHERE (1 = 1)
                        UNION ALL
                         SELECT dq_catalog_table_log.schema_name,
                            dq_catalog_table_log.table_name,
                            NULL::text AS dq_run_id,
                            NULL::text AS plan_id,
                            NULL::text AS reason,
                            dq_catalog_table_log.logged_at
                           FROM dq.dq_catalog_table_log
                          WHERE (dq_catalog_table_log.change_type = 'dropped'::text)) dq_events) dq_ranked
          WHERE (dq_ranked.dq_recency <= 1)) dq_last
  WHERE (dq_last.dq_run_id IS NOT NULL);

CREATE TABLE dq.dq_date_plan_log (
    plan_id text,
    dq_run_id text,
    thresholds text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_date_plan_log REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_date_value_log (
    scan_id text,
    column_name text,
    date_value text,
    presence_count bigint,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_date_value_log REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_digests_shop_people_06511884 (
    id bigint,
    dq_digests text,
    dq_run_id text,
    dq_changed_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_digests_shop_people_06511884 REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_errors_shop_orders (
    id bigint,
    dq_rule_id text,
    dq_column text,
    dq_code text,
    dq_severity text,
    dq_value text,
    dq_run_id text,
    dq_found_at timestamp without time zone,
    dq_resolved_at timestamp without time zone,
    dq_resolution text,
    dq_resolved_by text,
    dq_waiver_reason text,
    dq_waiver_ended_at timestamp without time zone,
    dq_fingerprint text,
    dq_task text,
    dq_definition text,
    dq_waiver_expires_at timestamp without time zone,
    dq_waiver_revoked_by text
);

ALTER TABLE ONLY dq.dq_errors_shop_orders REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_errors_shop_parcels (
    id bigint,
    dq_rule_id text,
    dq_column text,
    dq_code text,
    dq_severity text,
    dq_value text,
    dq_run_id text,
    dq_found_at timestamp without time zone,
    dq_resolved_at timestamp without time zone,
    dq_resolution text,
    dq_resolved_by text,
    dq_waiver_reason text,
    dq_waiver_ended_at timestamp without time zone,
    dq_fingerprint text,
    dq_task text,
    dq_definition text,
    dq_waiver_expires_at timestamp without time zone,
    dq_waiver_revoked_by text
);

ALTER TABLE ONLY dq.dq_errors_shop_parcels REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_extreme_dates AS
 SELECT dq_date_latest_scans.schema_name,
    dq_date_latest_scans.table_name,
    dq_date_latest_scans.column_name,
    dq_date_value_log.date_value,
    dq_date_value_log.presence_count,
    dq_date_latest_scans.last_checked_at
   FROM (dq.dq_date_latest_scans
     JOIN dq.dq_date_value_log ON (((dq_date_latest_scans.scan_id = dq_date_value_log.scan_id) AND (dq_date_latest_scans.column_name = dq_date_value_log.column_name))));

CREATE TABLE dq.dq_holds_shop_orders (
    dq_k0 bigint,
    dq_b0 bigint,
    dq_hold_by text
);

ALTER TABLE ONLY dq.dq_holds_shop_orders REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_held_shop_orders AS
 SELECT dq_holds_shop_orders.dq_k0 AS id,
    dq_holds_shop_orders.dq_b0 AS dq_blocker_id,
    dq_errors_shop_orders.dq_rule_id,
    dq_errors_shop_orders.dq_column,
    dq_errors_shop_orders.dq_code,
    dq_errors_shop_orders.dq_value,
    dq_errors_shop_orders.dq_found_at
   FROM (dq.dq_holds_shop_orders
     JOIN dq.dq_errors_shop_orders ON ((dq_holds_shop_orders.dq_b0 = dq_errors_shop_orders.id)))
  WHERE ((dq_errors_shop_orders.dq_resolved_at IS NULL) AND (dq_errors_shop_orders.dq_severity = 'error'::text))
UNION ALL
 SELECT dq_holds_shop_orders.dq_k0 AS id,
    dq_holds_shop_orders.dq_b0 AS dq_blocker_id,
    dq_errors_shop_orders.dq_rule_id,
    dq_errors_shop_orders.dq_column,
    dq_errors_shop_orders.dq_code,
    dq_errors_shop_orders.dq_value,
    dq_errors_shop_orders.dq_found_at
   FROM (dq.dq_holds_shop_orders
     JOIN dq.dq_errors_shop_orders ON ((ARRAY[dq_holds_shop_orders.dq_b0, NULL::bigint] = ARRAY[dq_errors_shop_orders.id, NULL::bigint])))
  WHERE ((dq_errors_shop_orders.dq_resolved_at IS NULL) AND (dq_errors_shop_orders.dq_severity = 'error'::text) AND (dq_holds_shop_orders.dq_b0 IS NULL) AND (dq_errors_shop_orders.id IS NULL));

CREATE TABLE dq.dq_holds_shop_parcels (
    dq_k0 bigint,
    dq_b0 bigint,
    dq_hold_by text
);

ALTER TABLE ONLY dq.dq_holds_shop_parcels REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_held_shop_parcels AS
 SELECT dq_holds_shop_parcels.dq_k0 AS id,
    dq_holds_shop_parcels.dq_b0 AS dq_blocker_id,
    dq_errors_shop_parcels.dq_rule_id,
    dq_errors_shop_parcels.dq_column,
    dq_errors_shop_parcels.dq_code,
    dq_errors_shop_parcels.dq_value,
    dq_errors_shop_parcels.dq_found_at
   FROM (dq.dq_holds_shop_parcels
     JOIN dq.dq_errors_shop_parcels ON ((dq_holds_shop_parcels.dq_b0 = dq_errors_shop_parcels.id)))
  WHERE ((dq_errors_shop_parcels.dq_resolved_at IS NULL) AND (dq_errors_shop_parcels.dq_severity = 'error'::text))
UNION ALL
 SELECT dq_holds_shop_parcels.dq_k0 AS id,
    dq_holds_shop_parcels.dq_b0 AS dq_blocker_id,
    dq_errors_shop_parcels.dq_rule_id,
    dq_errors_shop_parcels.dq_column,
    dq_errors_shop_parcels.dq_code,
    dq_errors_shop_parcels.dq_value,
    dq_errors_shop_parcels.dq_found_at
   FROM (dq.dq_holds_shop_parcels
     JOIN dq.dq_errors_shop_parcels ON ((ARRAY[dq_holds_shop_parcels.dq_b0, NULL::bigint] = ARRAY[dq_errors_shop_parcels.id, NULL::bigint])))
  WHERE ((dq_errors_shop_parcels.dq_resolved_at IS NULL) AND (dq_errors_shop_parcels.dq_severity = 'error'::text) AND (dq_holds_shop_parcels.dq_b0 IS NULL) AND (dq_errors_shop_parcels.id IS NULL));

CREATE TABLE dq.dq_history_load_log (
    dq_run_id text,
    schema_name text,
    table_name text,
    load_number bigint,
    load_mode text,
    target_form text,
    as_of timestamp without time zone,
    restated_from timestamp without time zone,
    undo_table text,
    rows_written bigint,
    earlier_differences bigint,
    target_rows bigint,
    logged_at timestamp without time zone,
    by_hand bigint,
    task text,
    sources_digest text
);

ALTER TABLE ONLY dq.dq_history_load_log REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_history_loads AS
 SELECT dq_ranked.dq_run_id,
    dq_ranked.schema_name,
    dq_ranked.table_name,
    dq_ranked.load_number,
    dq_ranked.load_mode,
    dq_ranked.target_form,
    dq_ranked.as_of,
    dq_ranked.restated_from,
    dq_ranked.undo_table,
    dq_ranked.rows_written,
    dq_ranked.earlier_differences,
    dq_ranked.target_rows,
    dq_ranked.logged_at,
    dq_ranked.by_hand,
    dq_ranked.task,
    dq_ranked.sources_digest
   FROM ( SELECT dq_history_load_log.dq_run_id,
            dq_history_load_log.schema_name,
            dq_history_load_log.table_name,
            dq_history_load_log.load_number,
            dq_history_load_log.load_mode,
            dq_history_load_log.target_form,
            dq_history_load_log.as_of,
            dq_history_load_log.restated_from,
            dq_history_load_log.undo_table,
            dq_history_load_log.rows_written,
            dq_history_load_log.earlier_differences,
            dq_history_load_log.target_rows,
            dq_history_load_log.logged_at,
            dq_history_load_log.by_hand,
            dq_history_load_log.task,
            dq_history_load_log.sources_digest,
            rank() OVER (PARTITION BY dq_history_load_log.dq_run_id ORDER BY dq_history_load_log.logged_at DESC) AS dq_recency
           FROM dq.dq_history_load_log) dq_ranked
  WHERE (dq_ranked.dq_recency <= 1);

CREATE TABLE dq.dq_history_undo_010f979a79155039 (
    dq_k0 bigint,
    dq_a0 text,
    dq_a1 text,
    dq_from date,
    dq_to date,
    dq_existed bigint
);

ALTER TABLE ONLY dq.dq_history_undo_010f979a79155039 REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_history_undo_43037a0695a1976e (
    dq_k0 bigint,
    dq_a0 text,
    dq_from date,
    dq_to date,
    dq_existed bigint
);

ALTER TABLE ONLY dq.dq_history_undo_43037a0695a1976e REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_history_zones (
    schema_name text,
    table_name text,
    load_number bigint,
    day_zone text,
    clock_zone text
);

ALTER TABLE ONLY dq.dq_history_zones REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_measurement_log (
    dq_run_id text,
    schema_name text,
    table_name text,
    rule_id text,
    group_value text,
    window_start timestamp without time zone,
    window_end timestamp without time zone,
    observed double precision,
    expected_min double precision,
    expected_max double precision,
    outcome text,
    severity text,
    series text,
    reason text,
    description text,
    rule_text text,
    logged_at timestamp without time zone,
    owner text,
    tags text,
    rule_source text
);

ALTER TABLE ONLY dq.dq_measurement_log REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_measurements AS
 SELECT dq_latest.dq_run_id,
    dq_latest.schema_name,
    dq_latest.table_name,
    dq_latest.rule_id,
    dq_latest.group_value,
    dq_latest.window_start,
    dq_latest.window_end,
    dq_latest.observed,
    dq_latest.expected_min,
    dq_latest.expected_max,
    dq_latest.outcome,
    dq_latest.severity,
    dq_latest.series,
    dq_latest.reason,
    dq_latest.description,
    dq_latest.rule_text,
    dq_latest.logged_at,
    dq_latest.owner,
    dq_latest.tags,
    dq_latest.rule_source
   FROM (( SELECT dq_ranked.dq_run_id,
            dq_ranked.schema_name,
            dq_ranked.table_name,
            dq_ranked.rule_id,
            dq_ranked.group_value,
            dq_ranked.window_start,
            dq_ranked.window_end,
            dq_ranked.observed,
            dq_ranked.expected_min,
            dq_ranked.expected_max,
            dq_ranked.outcome,
            dq_ranked.severity,
            dq_ranked.series,
            dq_ranked.reason,
            dq_ranked.description,
            dq_ranked.rule_text,
            dq_ranked.logged_at,
            dq_ranked.owner,
            dq_ranked.tags,
            dq_ranked.rule_source
           FROM ( SELECT dq_measurement_log.dq_run_id,
                    dq_measurement_log.schema_name,
                    dq_measurement_log.table_name,
                    dq_measurement_log.rule_id,
                    dq_measurement_log.group_value,
                    dq_measurement_log.window_start,
                    dq_measurement_log.window_end,
                    dq_measurement_log.observed,
                    dq_measurement_log.expected_min,
                    dq_measurement_log.expected_max,
                    dq_measurement_log.outcome,
                    dq_measurement_log.severity,
                    dq_measurement_log.series,
                    dq_measurement_log.reason,
                    dq_measurement_log.description,
                    dq_measurement_log.rule_text,
                    dq_measurement_log.logged_at,
                    dq_measurement_log.owner,
                    dq_measurement_log.tags,
                    dq_measurement_log.rule_source,
                    rank() OVER (PARTITION BY dq_measurement_log.dq_run_id ORDER BY dq_measurement_log.logged_at DESC) AS dq_recency
                   FROM dq.dq_measurement_log) dq_ranked
          WHERE (dq_ranked.dq_recency <= 1)) dq_latest
     LEFT JOIN ( SELECT dq_run_log.dq_run_id,
            max(dq_run_log.started_at) AS dq_started
           FROM dq.dq_run_log
          GROUP BY dq_run_log.dq_run_id) dq_tries ON ((dq_latest.dq_run_id = dq_tries.dq_run_id)))
  WHERE ((dq_tries.dq_started IS NULL) OR (dq_tries.dq_started <= dq_latest.logged_at));

CREATE TABLE dq.dq_preview_shop_contacts_82824caf (
    id bigint,
    dq_column text,
    dq_old text,
    dq_new text,
    dq_rules text,
    dq_run_id text,
    dq_changed_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_preview_shop_contacts_82824caf REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_profile_drift_log (
    dq_run_id text,
    schema_name text,
    table_name text,
    column_name text,
    kind text,
    previous_val text,
    current_val text,
    change double precision,
    threshold double precision,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_profile_drift_log REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_profiled_table_log (
    dq_run_id text,
    schema_name text,
    table_name text,
    logical_date timestamp without time zone,
    row_filter text,
    sample_percent double precision,
    row_count bigint,
    column_count bigint,
    drift_count bigint,
    previous_run_id text,
    rows_digest text,
    columns_digest text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_profiled_table_log REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_profiled_tables AS
 SELECT dq_latest.dq_run_id,
    dq_latest.schema_name,
    dq_latest.table_name,
    dq_latest.logical_date,
    dq_latest.row_filter,
    dq_latest.sample_percent,
    dq_latest.row_count,
    dq_latest.column_count,
    dq_latest.drift_count,
    dq_latest.previous_run_id,
    dq_latest.rows_digest,
    dq_latest.columns_digest,
    dq_latest.logged_at
   FROM (( SELECT dq_ranked.dq_run_id,
            dq_ranked.schema_name,
            dq_ranked.table_name,
            dq_ranked.logical_date,
            dq_ranked.row_filter,
            dq_ranked.sample_percent,
            dq_ranked.row_count,
            dq_ranked.column_count,
            dq_ranked.drift_count,
            dq_ranked.previous_run_id,
            dq_ranked.rows_digest,
            dq_ranked.columns_digest,
            dq_ranked.logged_at
           FROM ( SELECT dq_profiled_table_log.dq_run_id,
                    dq_profiled_table_log.schema_name,
                    dq_profiled_table_log.table_name,
                    dq_profiled_table_log.logical_date,
                    dq_profiled_table_log.row_filter,
                    dq_profiled_table_log.sample_percent,
                    dq_profiled_table_log.row_count,
                    dq_profiled_table_log.column_count,
                    dq_profiled_table_log.drift_count,
                    dq_profiled_table_log.previous_run_id,
                    dq_profiled_table_log.rows_digest,
                    dq_profiled_table_log.columns_digest,
                    dq_profiled_table_log.logged_at,
                    rank() OVER (PARTITION BY dq_profiled_table_log.dq_run_id, dq_profiled_table_log.schema_name, dq_profiled_table_log.table_name ORDER BY dq_profiled_table_log.logged_at DESC) AS dq_recency
                   FROM dq.dq_profiled_table_log) dq_ranked
          WHERE (dq_ranked.dq_recency <= 1)) dq_latest
     LEFT JOIN ( SELECT dq_run_log.dq_run_id,
            max(dq_run_log.started_at) AS dq_started
           FROM dq.dq_run_log
          GROUP BY dq_run_log.dq_run_id) dq_tries ON ((dq_latest.dq_run_id = dq_tries.dq_run_id)))
  WHERE ((dq_tries.dq_started IS NULL) OR (dq_tries.dq_started <= dq_latest.logged_at));

CREATE VIEW dq.dq_profile_drift AS
 SELECT dq_profile_drift_log.dq_run_id,
    dq_profile_drift_log.schema_name,
    dq_profile_drift_log.table_name,
    dq_profile_drift_log.column_name,
    dq_profile_drift_log.kind,
    dq_profile_drift_log.previous_val,
    dq_profile_drift_log.current_val,
    dq_profile_drift_log.change,
    dq_profile_drift_log.threshold,
    dq_profile_drift_log.logged_at,
    dq_profiled_tables.logical_date,
    dq_profiled_tables.previous_run_id
   FROM (dq.dq_profile_drift_log
     JOIN dq.dq_profiled_tables ON (((dq_profile_drift_log.dq_run_id = dq_profiled_tables.dq_run_id) AND (dq_profile_drift_log.schema_name = dq_profiled_tables.schema_name) AND (dq_profile_drift_log.table_name = dq_profiled_tables.table_name) AND (dq_profile_drift_log.logged_at = dq_profiled_tables.logged_at))));

CREATE TABLE dq.dq_profile_log (
    dq_run_id text,
    schema_name text,
    table_name text,
    column_name text,
    ordinal_position bigint,
    data_type text,
    min_val text,
    first_quartile text,
    median text,
    mean_val text,
    third_quartile text,
    max_val text,
    distinct_vals bigint,
    null_vals bigint,
    total_count bigint,
    suggested_type text,
    summary_of text,
    is_approximate boolean,
    nan_vals bigint,
    infinite_vals bigint,
    empty_vals bigint,
    null_share double precision,
    min_number double precision,
    max_number double precision,
    top_values text,
    histogram text,
    suggested_rules text,
    problem text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_profile_log REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_profiles AS
 SELECT dq_profile_log.dq_run_id,
    dq_profile_log.schema_name,
    dq_profile_log.table_name,
    dq_profile_log.column_name,
    dq_profile_log.ordinal_position,
    dq_profile_log.data_type,
    dq_profile_log.min_val,
    dq_profile_log.first_quartile,
    dq_profile_log.median,
    dq_profile_log.mean_val,
    dq_profile_log.third_quartile,
    dq_profile_log.max_val,
    dq_profile_log.distinct_vals,
    dq_profile_log.null_vals,
    dq_profile_log.total_count,
    dq_profile_log.suggested_type,
    dq_profile_log.summary_of,
    dq_profile_log.is_approximate,
    dq_profile_log.nan_vals,
    dq_profile_log.infinite_vals,
    dq_profile_log.empty_vals,
    dq_profile_log.null_share,
    dq_profile_log.min_number,
    dq_profile_log.max_number,
    dq_profile_log.top_values,
    dq_profile_log.histogram,
    dq_profile_log.suggested_rules,
    dq_profile_log.problem,
    dq_profile_log.logged_at,
    dq_profiled_tables.logical_date,
    dq_profiled_tables.row_filter,
    dq_profiled_tables.sample_percent
   FROM (dq.dq_profile_log
     JOIN dq.dq_profiled_tables ON (((dq_profile_log.dq_run_id = dq_profiled_tables.dq_run_id) AND (dq_profile_log.schema_name = dq_profiled_tables.schema_name) AND (dq_profile_log.table_name = dq_profiled_tables.table_name) AND (dq_profile_log.logged_at = dq_profiled_tables.logged_at))));

CREATE TABLE dq.dq_rule_changes (
    rule_table text,
    rule_id text,
    change_type text,
    changed_by text,
    old_rule text,
    new_rule text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_rule_changes REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_rule_result_log (
    dq_run_id text,
    schema_name text,
    table_name text,
    rule_id text,
    column_name text,
    code text,
    severity text,
    description text,
    rule_text text,
    rows_checked bigint,
    rows_passed bigint,
    rows_failed bigint,
    rows_waived bigint,
    logged_at timestamp without time zone,
    owner text,
    tags text,
    rule_source text,
    rows_late_failed bigint
);

ALTER TABLE ONLY dq.dq_rule_result_log REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_rule_results AS
 SELECT dq_latest.dq_run_id,
    dq_latest.schema_name,
    dq_latest.table_name,
    dq_latest.rule_id,
    dq_latest.column_name,
    dq_latest.code,
    dq_latest.severity,
    dq_latest.description,
    dq_latest.rule_text,
    dq_latest.rows_checked,
    dq_latest.rows_passed,
    dq_latest.rows_failed,
    dq_latest.rows_waived,
    dq_latest.logged_at,
    dq_latest.owner,
    dq_latest.tags,
    dq_latest.rule_source,
    dq_latest.rows_late_failed
   FROM (( SELECT dq_ranked.dq_run_id,
            dq_ranked.schema_name,
            dq_ranked.table_name,
            dq_ranked.rule_id,
            dq_ranked.column_name,
            dq_ranked.code,
            dq_ranked.severity,
            dq_ranked.description,
            dq_ranked.rule_text,
            dq_ranked.rows_checked,
            dq_ranked.rows_passed,
            dq_ranked.rows_failed,
            dq_ranked.rows_waived,
            dq_ranked.logged_at,
            dq_ranked.owner,
            dq_ranked.tags,
            dq_ranked.rule_source,
            dq_ranked.rows_late_failed
           FROM ( SELECT dq_rule_result_log.dq_run_id,
                    dq_rule_result_log.schema_name,
                    dq_rule_result_log.table_name,
                    dq_rule_result_log.rule_id,
                    dq_rule_result_log.column_name,
                    dq_rule_result_log.code,
                    dq_rule_result_log.severity,
                    dq_rule_result_log.description,
                    dq_rule_result_log.rule_text,
                    dq_rule_result_log.rows_checked,
                    dq_rule_result_log.rows_passed,
                    dq_rule_result_log.rows_failed,
                    dq_rule_result_log.rows_waived,
                    dq_rule_result_log.logged_at,
                    dq_rule_result_log.owner,
                    dq_rule_result_log.tags,
                    dq_rule_result_log.rule_source,
                    dq_rule_result_log.rows_late_failed,
                    rank() OVER (PARTITION BY dq_rule_result_log.dq_run_id ORDER BY dq_rule_result_log.logged_at DESC) AS dq_recency
                   FROM dq.dq_rule_result_log) dq_ranked
          WHERE (dq_ranked.dq_recency <= 1)) dq_latest
     LEFT JOIN ( SELECT dq_run_log.dq_run_id,
            max(dq_run_log.started_at) AS dq_started
           FROM dq.dq_run_log
          GROUP BY dq_run_log.dq_run_id) dq_tries ON ((dq_latest.dq_run_id = dq_tries.dq_run_id)))
  WHERE ((dq_tries.dq_started IS NULL) OR (dq_tries.dq_started <= dq_latest.logged_at));

CREATE TABLE dq.dq_rule_sample_log (
    dq_run_id text,
    schema_name text,
    table_name text,
    rule_id text,
    sample_number bigint,
    sample_value text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_rule_sample_log REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_rule_samples AS
 SELECT dq_latest.dq_run_id,
    dq_latest.schema_name,
    dq_latest.table_name,
    dq_latest.rule_id,
    dq_latest.sample_number,
    dq_latest.sample_value,
    dq_latest.logged_at
   FROM (( SELECT dq_ranked.dq_run_id,
            dq_ranked.schema_name,
            dq_ranked.table_name,
            dq_ranked.rule_id,
            dq_ranked.sample_number,
            dq_ranked.sample_value,
            dq_ranked.logged_at
           FROM ( SELECT dq_rule_sample_log.dq_run_id,
                    dq_rule_sample_log.schema_name,
                    dq_rule_sample_log.table_name,
                    dq_rule_sample_log.rule_id,
                    dq_rule_sample_log.sample_number,
                    dq_rule_sample_log.sample_value,
                    dq_rule_sample_log.logged_at,
                    rank() OVER (PARTITION BY dq_rule_sample_log.dq_run_id ORDER BY dq_rule_sample_log.logged_at DESC) AS dq_recency
                   FROM dq.dq_rule_sample_log) dq_ranked
          WHERE (dq_ranked.dq_recency <= 1)) dq_latest
     LEFT JOIN ( SELECT dq_run_log.dq_run_id,
            max(dq_run_log.started_at) AS dq_started
           FROM dq.dq_run_log
          GROUP BY dq_run_log.dq_run_id) dq_tries ON ((dq_latest.dq_run_id = dq_tries.dq_run_id)))
  WHERE ((dq_tries.dq_started IS NULL) OR (dq_tries.dq_started <= dq_latest.logged_at));

CREATE TABLE dq.dq_rules (
    id text,
    "table" text,
    "column" text,
    description text,
    code text,
    severity text,
    active boolean,
    "where" text,
    violated_when text,
    "check" text,
    negate boolean,
    op text,
    value text,
    other_column text,
    query text,
    min text,
    max text,
    pattern text,
    ignore_case boolean,
    "values" text,
    format text,
    library text,
    columns text,
    sql text,
    max_age text,
    group_by text,
    equals_query text,
    equals_conn_id text,
    tolerance text,
    anomaly text,
    sensitivity text,
    ref_table text,
    ref_columns text,
    max_failed_rate text,
    max_failed_rows text,
    owner text,
    tags text
);

ALTER TABLE ONLY dq.dq_rules REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_run_connection_log (
    dq_run_id text,
    conn_id text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_run_connection_log REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_run_connections AS
 SELECT dq_ranked.dq_run_id,
    dq_ranked.conn_id,
    dq_ranked.logged_at
   FROM ( SELECT dq_run_connection_log.dq_run_id,
            dq_run_connection_log.conn_id,
            dq_run_connection_log.logged_at,
            rank() OVER (PARTITION BY dq_run_connection_log.dq_run_id ORDER BY dq_run_connection_log.logged_at DESC) AS dq_recency
           FROM dq.dq_run_connection_log) dq_ranked
  WHERE (dq_ranked.dq_recency <= 1);

CREATE VIEW dq.dq_runs AS
 SELECT dq_ranked.dq_run_id,
    dq_ranked.job,
    dq_ranked.schema_name,
    dq_ranked.table_name,
    dq_ranked.dag_id,
    dq_ranked.task_id,
    dq_ranked.run_id,
    dq_ranked.map_index,
    dq_ranked.try_number,
    dq_ranked.logical_date,
    dq_ranked.window_start,
    dq_ranked.window_end,
    dq_ranked.started_at,
    dq_ranked.duration_seconds,
    dq_ranked.outcome,
    dq_ranked.message,
    dq_ranked.result,
    dq_ranked.logged_at
   FROM ( SELECT dq_run_log.dq_run_id,
            dq_run_log.job,
            dq_run_log.schema_name,
            dq_run_log.table_name,
            dq_run_log.dag_id,
            dq_run_log.task_id,
            dq_run_log.run_id,
            dq_run_log.map_index,
            dq_run_log.try_number,
            dq_run_log.logical_date,
            dq_run_log.window_start,
            dq_run_log.window_end,
            dq_run_log.started_at,
            dq_run_log.duration_seconds,
            dq_run_log.outcome,
            dq_run_log.message,
            dq_run_log.result,
            dq_run_log.logged_at,
            rank() OVER (PARTITION BY dq_run_log.dq_run_id ORDER BY dq_run_log.logged_at DESC) AS dq_recency
           FROM dq.dq_run_log) dq_ranked
  WHERE (dq_ranked.dq_recency <= 1);

CREATE TABLE dq.dq_seen_shop_contacts_82824caf (
    id bigint,
    dq_digests text,
    dq_run_id text,
    dq_changed_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_seen_shop_contacts_82824caf REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_states_shop_parcels (
    dq_k0 bigint,
    dq_status bigint,
    dq_rows bigint
);

ALTER TABLE ONLY dq.dq_states_shop_parcels REPLICA IDENTITY FULL;

CREATE VIEW dq.dq_status_codes AS
 SELECT (0)::bigint AS status_code,
    'pending'::text AS meaning,
    dq_checked_tables.schema_name,
    dq_checked_tables.table_name
   FROM dq.dq_checked_tables
UNION ALL
 SELECT dq_checked_tables.passed_status AS status_code,
    'passed'::text AS meaning,
    dq_checked_tables.schema_name,
    dq_checked_tables.table_name
   FROM dq.dq_checked_tables
UNION ALL
 SELECT dq_checked_tables.error_status AS status_code,
    'data quality error'::text AS meaning,
    dq_checked_tables.schema_name,
    dq_checked_tables.table_name
   FROM dq.dq_checked_tables
UNION ALL
 SELECT dq_checked_tables.held_status AS status_code,
    'held'::text AS meaning,
    dq_checked_tables.schema_name,
    dq_checked_tables.table_name
   FROM dq.dq_checked_tables;

CREATE TABLE dq.dq_store (
    format_version bigint
);

ALTER TABLE ONLY dq.dq_store REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_store_migrations (
    format_version bigint,
    name text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_store_migrations REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_store_objects (
    kind text,
    object_schema text,
    object_name text,
    schema_name text,
    table_name text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_store_objects REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_task_claim_log (
    schema_name text,
    table_name text,
    task text,
    claim text,
    logged_at timestamp without time zone
);

ALTER TABLE ONLY dq.dq_task_claim_log REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_trail_shop_orders (
    dq_k0 bigint,
    dq_run_id text,
    dq_event text,
    dq_rows bigint
);

ALTER TABLE ONLY dq.dq_trail_shop_orders REPLICA IDENTITY FULL;

CREATE TABLE dq.dq_trail_shop_parcels (
    dq_k0 bigint,
    dq_run_id text,
    dq_event text,
    dq_rows bigint
);

ALTER TABLE ONLY dq.dq_trail_shop_parcels REPLICA IDENTITY FULL;

CREATE TABLE shop.parcels (
    id bigint,
    amount bigint
);

ALTER TABLE ONLY shop.parcels REPLICA IDENTITY FULL;

CREATE VIEW dq.good_parcels AS
 SELECT parcels.id,
    parcels.amount
   FROM (shop.parcels
     JOIN ( SELECT parcels_1.id AS dq_k0,
            count(*) AS dq_rows
           FROM shop.parcels parcels_1
          WHERE (1 = 1)
          GROUP BY parcels_1.id) dq_copies ON ((dq_copies.dq_k0 = parcels.id)))
  WHERE (EXISTS ( SELECT 1 AS anon_1
           FROM dq.dq_states_shop_parcels
          WHERE ((dq_states_shop_parcels.dq_k0 = parcels.id) AND (dq_states_shop_parcels.dq_status = 1) AND (dq_states_shop_parcels.dq_rows >= dq_copies.dq_rows))));

CREATE TABLE shop.beliefs (
    id bigint,
    since date,
    until date,
    known timestamp without time zone,
    forgotten timestamp without time zone,
    name text,
    city text
);

ALTER TABLE ONLY shop.beliefs REPLICA IDENTITY FULL;

CREATE TABLE shop.cities (
    id bigint,
    since date,
    until date,
    city text
);

ALTER TABLE ONLY shop.cities REPLICA IDENTITY FULL;

CREATE TABLE shop.contacts (
    id bigint,
    name text,
    city text
);

ALTER TABLE ONLY shop.contacts REPLICA IDENTITY FULL;

CREATE TABLE shop.orders (
    id bigint,
    customer text,
    booked timestamp without time zone,
    amount bigint,
    status bigint
);

ALTER TABLE ONLY shop.orders REPLICA IDENTITY FULL;

CREATE TABLE shop.people (
    id bigint,
    city text,
    left_on date
);

ALTER TABLE ONLY shop.people REPLICA IDENTITY FULL;

CREATE TABLE shop.visits (
    seen_on date,
    page text
);

ALTER TABLE ONLY shop.visits REPLICA IDENTITY FULL;

CREATE VIEW shop.unreadable AS
 SELECT (visits.page)::date AS due_on
   FROM shop.visits;

INSERT INTO dq.dq_catalog_column_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'shop', 'orders', 'id', 'added', 1, 'bigint', 'integer', NULL, true, false, false, NULL, '2026-12-31 00:14:32.722866');
INSERT INTO dq.dq_catalog_column_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'shop', 'orders', 'customer', 'added', 2, 'text', 'text', NULL, true, false, false, NULL, '2026-12-31 00:14:32.722866');
INSERT INTO dq.dq_catalog_column_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'shop', 'orders', 'booked', 'added', 3, 'timestamp without time zone', 'timestamp', NULL, true, false, false, NULL, '2026-12-31 00:14:32.722866');
INSERT INTO dq.dq_catalog_column_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'shop', 'orders', 'amount', 'added', 4, 'bigint', 'integer', NULL, true, false, false, NULL, '2026-12-31 00:14:32.722866');
INSERT INTO dq.dq_catalog_column_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'shop', 'orders', 'status', 'added', 5, 'bigint', 'integer', NULL, true, false, false, NULL, '2026-12-31 00:14:32.722866');
INSERT INTO dq.dq_catalog_column_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'shop', 'people', 'id', 'added', 1, 'bigint', 'integer', NULL, true, false, false, NULL, '2026-12-31 00:14:32.722866');
INSERT INTO dq.dq_catalog_column_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'shop', 'people', 'city', 'added', 2, 'text', 'text', NULL, true, false, false, NULL, '2026-12-31 00:14:32.722866');
INSERT INTO dq.dq_catalog_column_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'shop', 'people', 'left_on', 'added', 3, 'date', 'date', NULL, true, false, false, NULL, '2026-12-31 00:14:32.722866');
INSERT INTO dq.dq_catalog_column_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'shop', 'gone', 'ends_on', 'added', 1, 'date', 'date', NULL, true, false, false, NULL, '2026-12-31 00:14:32.722866');
INSERT INTO dq.dq_catalog_column_log VALUES ('d286621919db4500b715b4646780b07e', 'shop', 'gone', 'ends_on', 'dropped', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'date', '2026-12-31 00:14:33.874722');
INSERT INTO dq.dq_catalog_column_log VALUES ('d286621919db4500b715b4646780b07e', 'shop', 'cities', 'id', 'added', 1, 'bigint', 'integer', NULL, true, false, false, NULL, '2026-12-31 00:14:33.874722');
INSERT INTO dq.dq_catalog_column_log VALUES ('d286621919db4500b715b4646780b07e', 'shop', 'cities', 'since', 'added', 2, 'date', 'date', NULL, true, false, false, NULL, '2026-12-31 00:14:33.874722');
INSERT INTO dq.dq_catalog_column_log VALUES ('d286621919db4500b715b4646780b07e', 'shop', 'cities', 'until', 'added', 3, 'date', 'date', NULL, true, false, false, NULL, '2026-12-31 00:14:33.874722');
INSERT INTO dq.dq_catalog_column_log VALUES ('d286621919db4500b715b4646780b07e', 'shop', 'cities', 'city', 'added', 4, 'text', 'text', NULL, true, false, false, NULL, '2026-12-31 00:14:33.874722');
INSERT INTO dq.dq_catalog_column_log VALUES ('c0b7c89f79b24870a4373a52cea6e558', 'shop', 'visits', 'seen_on', 'added', 1, 'date', 'date', NULL, true, false, false, NULL, '2026-12-31 00:14:34.913939');
INSERT INTO dq.dq_catalog_column_log VALUES ('c0b7c89f79b24870a4373a52cea6e558', 'shop', 'visits', 'page', 'added', 2, 'text', 'text', NULL, true, false, false, NULL, '2026-12-31 00:14:34.913939');
INSERT INTO dq.dq_catalog_column_log VALUES ('c0b7c89f79b24870a4373a52cea6e558', 'shop', 'unreadable', 'due_on', 'added', 1, 'date', 'date', NULL, true, false, false, NULL, '2026-12-31 00:14:34.913939');

INSERT INTO dq.dq_catalog_scope_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'shop', '{"include":[],"exclude":[]}', '2026-12-31 00:14:32.732998');
INSERT INTO dq.dq_catalog_scope_log VALUES ('d286621919db4500b715b4646780b07e', 'shop', '{"include":[],"exclude":[]}', '2026-12-31 00:14:33.879345');
INSERT INTO dq.dq_catalog_scope_log VALUES ('c0b7c89f79b24870a4373a52cea6e558', 'shop', '{"include":[],"exclude":[]}', '2026-12-31 00:14:34.920362');

INSERT INTO dq.dq_catalog_table_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'shop', 'orders', 'added', 'table', NULL, '2026-12-31 00:14:32.731589');
INSERT INTO dq.dq_catalog_table_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'shop', 'people', 'added', 'table', NULL, '2026-12-31 00:14:32.731589');
INSERT INTO dq.dq_catalog_table_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'shop', 'gone', 'added', 'table', NULL, '2026-12-31 00:14:32.731589');
INSERT INTO dq.dq_catalog_table_log VALUES ('d286621919db4500b715b4646780b07e', 'shop', 'gone', 'dropped', NULL, NULL, '2026-12-31 00:14:33.878228');
INSERT INTO dq.dq_catalog_table_log VALUES ('d286621919db4500b715b4646780b07e', 'shop', 'cities', 'added', 'table', NULL, '2026-12-31 00:14:33.878228');
INSERT INTO dq.dq_catalog_table_log VALUES ('c0b7c89f79b24870a4373a52cea6e558', 'shop', 'visits', 'added', 'table', NULL, '2026-12-31 00:14:34.919375');
INSERT INTO dq.dq_catalog_table_log VALUES ('c0b7c89f79b24870a4373a52cea6e558', 'shop', 'unreadable', 'added', 'view', NULL, '2026-12-31 00:14:34.919375');

INSERT INTO dq.dq_changes_shop_people_06511884 VALUES (1, 'city', ' Oslo', 'Oslo', 'trim', '59ff92c27d9f4500a768de9d22d8da57', '2026-12-31 00:14:33.554033', NULL);

INSERT INTO dq.dq_checked_table_log VALUES ('shop', 'orders', 'dq.dq_errors_shop_orders', 'dq.dq_held_shop_orders', NULL, 1, 6, 7, 'shop_orders', '{"table": "shop.orders", "key": ["id"], "time_column": "booked", "status_column": "status", "passed_status": 1, "error_status": 6, "held_status": 7, "hold_by": ["customer"], "order_by": [], "passed_view": null, "store_values": true}', '2026-12-31 00:14:31.621274');
INSERT INTO dq.dq_checked_table_log VALUES ('shop', 'parcels', 'dq.dq_errors_shop_parcels', 'dq.dq_held_shop_parcels', 'dq.good_parcels', 0, 6, 7, 'shop_parcels', '{"table": "shop.parcels", "key": ["id"], "time_column": null, "status_column": null, "passed_status": 0, "error_status": 6, "held_status": 7, "hold_by": [], "order_by": [], "passed_view": "good_parcels", "store_values": true}', '2026-12-31 00:14:35.682698');

INSERT INTO dq.dq_cleaning_decision_log VALUES ('3cc03ed4abdb433caa6eb2f4e52dd6fe', 'asked', NULL, '2026-12-31 00:14:35.62819');
INSERT INTO dq.dq_cleaning_decision_log VALUES ('3cc03ed4abdb433caa6eb2f4e52dd6fe', 'approved', 'ann', '2026-12-31 00:14:35.633357');

INSERT INTO dq.dq_cleaning_log VALUES ('59ff92c27d9f4500a768de9d22d8da57', 'shop', 'people', 'apply', NULL, 'dq_changes_shop_people_06511884', '["id"]', '-- List what the run has changed so far
CREATE UNLOGGED TABLE "dq"."dq_work_3690102a_logged" AS
SELECT "dq_changes_shop_people_06511884"."id", "dq_changes_shop_people_06511884"."dq_column", "dq_changes_shop_people_06511884"."dq_old", "dq_changes_shop_people_06511884"."dq_new", "dq_changes_shop_people_06511884"."dq_rules", "dq_changes_shop_people_06511884"."dq_run_id", "dq_changes_shop_people_06511884"."dq_changed_at", "dq_changes_shop_people_06511884"."dq_undone_by" 
FROM "dq"."dq_changes_shop_people_06511884" 
WHERE "dq_changes_shop_people_06511884"."dq_run_id" = ''59ff92c27d9f4500a768de9d22d8da57'' AND "dq_changes_shop_people_06511884"."dq_undone_by" IS NULL;
ANALYZE "dq"."dq_work_3690102a_logged";

-- Make room for the cells that are cleaned already
CREATE UNLOGGED TABLE "dq"."dq_work_3690102a_earlier" ("id" bigint, "dq_column" TEXT, "dq_old" TEXT, "dq_new" TEXT, "dq_rules" TEXT, "dq_run_id" TEXT, "dq_changed_at" TIMESTAMP, "dq_undone_by" TEXT);
ANALYZE "dq"."dq_work_3690102a_earlier";

-- On a retry, list the cells that are cleaned already
INSERT INTO "dq"."dq_work_3690102a_earlier" ("id", "dq_column", "dq_old", "dq_new", "dq_rules", "dq_run_id", "dq_changed_at", "dq_undone_by") SELECT "dq_work_3690102a_logged"."id", "dq_work_3690102a_logged"."dq_column", "dq_work_3690102a_logged"."dq_old", "dq_work_3690102a_logged"."dq_new", "dq_work_3690102a_logged"."dq_rules", "dq_work_3690102a_logged"."dq_run_id", "dq_work_3690102a_logged"."dq_changed_at", "dq_work_3690102a_logged"."dq_undone_by" 
FROM "dq"."dq_work_3690102a_logged" JOIN (SELECT "dq_changes_shop_people_06511884"."id" AS "id", "dq_changes_shop_people_06511884"."dq_column" AS "dq_column", max("dq_changes_shop_people_06511884"."dq_changed_at") AS "dq_changed_at" 
FROM "dq"."dq_changes_shop_people_06511884" JOIN "shop"."people" ON "dq_changes_shop_people_06511884"."id" = "people"."id" 
WHERE "dq_changes_shop_people_06511884"."dq_column" = ''city'' AND (ARRAY[(CAST(CAST("people"."city" AS TEXT) AS TEXT) COLLATE "C"), NULL] = ARRAY[(CAST(CAST("dq_changes_shop_people_06511884"."dq_new" AS TEXT) AS TEXT) COLLATE "C"), NULL]) GROUP BY "dq_changes_shop_people_06511884"."id", "dq_changes_shop_people_06511884"."dq_column") AS "dq_written" ON "dq_work_3690102a_logged"."id" = "dq_written"."id" AND "dq_work_3690102a_logged"."dq_column" = "dq_written"."dq_column" AND "dq_written"."dq_changed_at" >= "dq_work_3690102a_logged"."dq_changed_at" 
WHERE NOT (EXISTS (SELECT 1 AS "anon_1" 
FROM "dq"."dq_work_3690102a_logged" AS "dq_later" 
WHERE "dq_later"."id" = "dq_work_3690102a_logged"."id" AND "dq_later"."dq_column" = "dq_work_3690102a_logged"."dq_column" AND "dq_later"."dq_changed_at" > "dq_work_3690102a_logged"."dq_changed_at"));
ANALYZE "dq"."dq_work_3690102a_earlier";

-- Find the rows that a rule may change
CREATE UNLOGGED TABLE "dq"."dq_work_3690102a_rows0" AS
SELECT "people"."id", "people"."city", CAST("people"."city" AS TEXT) AS "dq_value0", CAST('''' AS TEXT) AS "dq_rules0", coalesce("dq_done"."dq_done0", 0) AS "dq_ended0" 
FROM "shop"."people" LEFT OUTER JOIN (SELECT "dq_work_3690102a_earlier"."id" AS "dq_key0", max(CASE WHEN ("dq_work_3690102a_earlier"."dq_column" IN (''city'')) THEN 1 ELSE 0 END) AS "dq_done0" 
FROM "dq"."dq_work_3690102a_earlier" GROUP BY "dq_work_3690102a_earlier"."id") AS "dq_done" ON "people"."id" = "dq_done"."dq_key0" 
WHERE (1 = 1) AND CASE WHEN ((CAST("people"."city" AS TEXT) COLLATE "C") ~ ''^ +'') THEN 1 ELSE 0 END = 1;
ANALYZE "dq"."dq_work_3690102a_rows0";

-- Run the rules trim
CREATE UNLOGGED TABLE "dq"."dq_work_3690102a_rows1" AS
SELECT "dq_judged"."id", "dq_judged"."city", CASE "dq_judged"."dq_hit0" WHEN 1 THEN REGEXP_REPLACE((CAST("dq_judged"."dq_value0" AS TEXT) COLLATE "C"), ''(?:^ {1,})'', '''') ELSE "dq_judged"."dq_value0" END AS "dq_value0", CAST(("dq_judged"."dq_rules0" || CASE "dq_judged"."dq_hit0" WHEN 1 THEN '',trim'' ELSE '''' END) AS TEXT) AS "dq_rules0", CASE WHEN ("dq_judged"."dq_hit0" BETWEEN 1 AND 1) THEN 1 ELSE "dq_judged"."dq_ended0" END AS "dq_ended0" 
FROM (SELECT "people"."id" AS "id", "people"."city" AS "city", "people"."dq_value0" AS "dq_value0", "people"."dq_rules0" AS "dq_rules0", "people"."dq_ended0" AS "dq_ended0", CASE WHEN ("people"."dq_ended0" = 1) THEN 0 WHEN ((CAST("people"."dq_value0" AS TEXT) COLLATE "C") ~ ''^ +'') THEN 1 ELSE 0 END AS "dq_hit0" 
FROM (SELECT "dq_work_3690102a_rows0"."id" AS "id", "dq_work_3690102a_rows0"."city" AS "city", "dq_work_3690102a_rows0"."dq_value0" AS "dq_value0", "dq_work_3690102a_rows0"."dq_rules0" AS "dq_rules0", "dq_work_3690102a_rows0"."dq_ended0" AS "dq_ended0" 
FROM "dq"."dq_work_3690102a_rows0") AS "people" OFFSET 0 ) AS "dq_judged";
ANALYZE "dq"."dq_work_3690102a_rows1";

-- List the cells that change
CREATE UNLOGGED TABLE "dq"."dq_work_3690102a_cells" AS
SELECT "dq_work_3690102a_rows1"."id", CAST(''city'' AS TEXT) AS "dq_column", CAST(CAST("dq_work_3690102a_rows1"."city" AS TEXT) AS TEXT) AS "dq_old", CAST(CAST("dq_work_3690102a_rows1"."dq_value0" AS TEXT) AS TEXT) AS "dq_new", CAST(SUBSTR("dq_work_3690102a_rows1"."dq_rules0", 2) AS TEXT) AS "dq_rules", CAST(CASE WHEN ("dq_work_3690102a_rows1"."id" IS NULL) THEN ''null key'' END AS TEXT) AS "dq_flaw", 1 AS "dq_is_new" 
FROM "dq"."dq_work_3690102a_rows1" 
WHERE CASE WHEN (LENGTH("dq_work_3690102a_rows1"."dq_rules0") = 0) THEN 1 WHEN ((CAST(CAST("dq_work_3690102a_rows1"."city" AS TEXT) AS TEXT) COLLATE "C") IS NOT DISTINCT FROM (CAST("dq_work_3690102a_rows1"."dq_value0" AS TEXT) COLLATE "C")) THEN 1 ELSE 0 END = 0 UNION ALL SELECT "dq_work_3690102a_earlier"."id", "dq_work_3690102a_earlier"."dq_column", "dq_work_3690102a_earlier"."dq_old", "dq_work_3690102a_earlier"."dq_new", "dq_work_3690102a_earlier"."dq_rules", CAST(NULL AS TEXT) AS "dq_flaw", 0 AS "dq_is_new" 
FROM "dq"."dq_work_3690102a_earlier";
ANALYZE "dq"."dq_work_3690102a_cells";

-- Look for reasons to refuse the run
CREATE UNLOGGED TABLE "dq"."dq_work_3690102a_refusals" AS
SELECT CAST("dq_work_3690102a_cells"."dq_flaw" AS TEXT) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(min((''id='' || coalesce(CAST(CAST("dq_work_3690102a_cells"."id" AS TEXT) AS TEXT), ''NULL''))) AS TEXT) AS "dq_key_found", CAST("dq_work_3690102a_cells"."dq_column" AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST("dq_work_3690102a_cells"."dq_rules" AS TEXT) AS "dq_rules_found", CAST(NULL AS TEXT) AS "dq_present_found", CAST(NULL AS TEXT) AS "dq_about_found" 
FROM "dq"."dq_work_3690102a_cells" 
WHERE "dq_work_3690102a_cells"."dq_flaw" IS NOT NULL GROUP BY "dq_work_3690102a_cells"."dq_flaw", "dq_work_3690102a_cells"."dq_column", "dq_work_3690102a_cells"."dq_rules" UNION ALL SELECT CAST(''shared key'' AS TEXT) AS "dq_kind", CAST("dq_summary"."dq_keys" AS BIGINT) AS "dq_count_found", CAST("dq_summary"."dq_key" AS TEXT) AS "dq_key_found", CAST(NULL AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST(NULL AS TEXT) AS "dq_rules_found", CAST(NULL AS TEXT) AS "dq_present_found", CAST(NULL AS TEXT) AS "dq_about_found" 
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_keys", min((''id='' || coalesce(CAST(CAST("dq_shared"."id" AS TEXT) AS TEXT), ''NULL''))) AS "dq_key" 
FROM (SELECT "people"."id" AS "id" 
FROM "shop"."people" 
WHERE EXISTS (SELECT 1 AS "anon_1" 
FROM "dq"."dq_work_3690102a_cells" 
WHERE "dq_work_3690102a_cells"."id" = "people"."id" AND "dq_work_3690102a_cells"."dq_is_new" = 1) GROUP BY "people"."id" 
HAVING CAST(count(*) AS BIGINT) > 1) AS "dq_shared") AS "dq_summary" 
WHERE "dq_summary"."dq_keys" > 0;
ANALYZE "dq"."dq_work_3690102a_refusals";

-- List the rules
CREATE UNLOGGED TABLE "dq"."dq_work_3690102a_rules" ("dq_id" TEXT, "dq_like" TEXT);
INSERT INTO "dq"."dq_work_3690102a_rules" ("dq_id", "dq_like") VALUES
(''trim'', ''%,trim,%'');
ANALYZE "dq"."dq_work_3690102a_rules";

-- Write the changed rows
UPDATE "shop"."people" SET "city"="dq_changed"."dq_value0" FROM (SELECT "dq_work_3690102a_rows1"."id" AS "id", "dq_work_3690102a_rows1"."dq_value0" AS "dq_value0" 
FROM "dq"."dq_work_3690102a_rows1" 
WHERE CASE WHEN (LENGTH("dq_work_3690102a_rows1"."dq_rules0") = 0) THEN 1 WHEN ((CAST(CAST("dq_work_3690102a_rows1"."city" AS TEXT) AS TEXT) COLLATE "C") IS NOT DISTINCT FROM (CAST("dq_work_3690102a_rows1"."dq_value0" AS TEXT) COLLATE "C")) THEN 1 ELSE 0 END = 0 AND NOT (EXISTS (SELECT 1 AS "anon_1" 
FROM "dq"."dq_work_3690102a_refusals"))) AS "dq_changed" WHERE "people"."id" = "dq_changed"."id";

-- Log each changed cell
INSERT INTO "dq"."dq_changes_shop_people_06511884" ("id", "dq_column", "dq_old", "dq_new", "dq_rules", "dq_run_id", "dq_changed_at", "dq_undone_by") SELECT "dq_written"."id", "dq_written"."dq_column", "dq_written"."dq_old", "dq_written"."dq_new", "dq_written"."dq_rules", ''59ff92c27d9f4500a768de9d22d8da57'' AS "dq_run_id", TIMESTAMP ''2026-12-31 00:14:33.554033'' AS "dq_changed_at", CAST(NULL AS TEXT) AS "dq_undone_by" 
FROM (SELECT "dq_work_3690102a_cells"."id" AS "id", "dq_work_3690102a_cells"."dq_column" AS "dq_column", "dq_work_3690102a_cells"."dq_old" AS "dq_old", "dq_work_3690102a_cells"."dq_new" AS "dq_new", "dq_work_3690102a_cells"."dq_rules" AS "dq_rules", "dq_work_3690102a_cells"."dq_flaw" AS "dq_flaw", "dq_work_3690102a_cells"."dq_is_new" AS "dq_is_new" 
FROM "dq"."dq_work_3690102a_cells" 
WHERE "dq_work_3690102a_cells"."dq_is_new" = 1 AND NOT (EXISTS (SELECT 1 AS "anon_1" 
FROM "dq"."dq_work_3690102a_refusals"))) AS "dq_written";

-- Record digests of the rows, to recognise them later
INSERT INTO "dq"."dq_digests_shop_people_06511884" ("id", "dq_digests", "dq_run_id", "dq_changed_at") SELECT "people"."id", max(CAST((''0aa217'' || SUBSTR((coalesce(MD5(CAST(SUBSTR(CAST("people"."city" AS TEXT), 1, 300) AS TEXT)), ''------------'') || ''------------''), 1, 12) || ''4dac80'' || SUBSTR((coalesce(MD5(CAST(SUBSTR(TRANSLATE(CAST(TO_JSON(CAST("people"."left_on" AS DATE)) AS TEXT), ''T"'', '' ''), 1, 300) AS TEXT)), ''------------'') || ''------------''), 1, 12)) AS TEXT)) AS "dq_digests", ''59ff92c27d9f4500a768de9d22d8da57'' AS "dq_run_id", TIMESTAMP ''2026-12-31 00:14:33.554033'' AS "dq_changed_at" 
FROM "shop"."people" JOIN (SELECT "dq_written"."id" AS "id" 
FROM (SELECT "dq_work_3690102a_cells"."id" AS "id", "dq_work_3690102a_cells"."dq_column" AS "dq_column", "dq_work_3690102a_cells"."dq_old" AS "dq_old", "dq_work_3690102a_cells"."dq_new" AS "dq_new", "dq_work_3690102a_cells"."dq_rules" AS "dq_rules", "dq_work_3690102a_cells"."dq_flaw" AS "dq_flaw", "dq_work_3690102a_cells"."dq_is_new" AS "dq_is_new" 
FROM "dq"."dq_work_3690102a_cells" 
WHERE "dq_work_3690102a_cells"."dq_is_new" = 1 AND NOT (EXISTS (SELECT 1 AS "anon_1" 
FROM "dq"."dq_work_3690102a_refusals"))) AS "dq_written" UNION SELECT "dq_last"."id" AS "id" 
FROM (SELECT "people"."id" AS "id" 
FROM "shop"."people" 
WHERE "people"."id" IS NOT NULL ORDER BY "people"."id" DESC 
 LIMIT 200) AS "dq_last") AS "dq_keys" ON "people"."id" = "dq_keys"."id" 
WHERE (1 = 1) GROUP BY "people"."id" 
HAVING CAST(count(*) AS BIGINT) = 1;

-- Result
SELECT "dq_work_3690102a_refusals"."dq_kind", "dq_work_3690102a_refusals"."dq_count_found", "dq_work_3690102a_refusals"."dq_key_found", "dq_work_3690102a_refusals"."dq_column_found", "dq_work_3690102a_refusals"."dq_old_found", "dq_work_3690102a_refusals"."dq_new_found", "dq_work_3690102a_refusals"."dq_rules_found", "dq_work_3690102a_refusals"."dq_present_found", "dq_work_3690102a_refusals"."dq_about_found" 
FROM "dq"."dq_work_3690102a_refusals" UNION ALL SELECT CAST(''rows'' AS TEXT) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS TEXT) AS "dq_key_found", CAST(NULL AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST(NULL AS TEXT) AS "dq_rules_found", CAST(NULL AS TEXT) AS "dq_present_found", CAST(NULL AS TEXT) AS "dq_about_found" 
FROM (SELECT DISTINCT "dq_work_3690102a_cells"."id" AS "id" 
FROM "dq"."dq_work_3690102a_cells") AS "dq_keys" UNION ALL SELECT CAST(''cells'' AS TEXT) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS TEXT) AS "dq_key_found", CAST(NULL AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST(NULL AS TEXT) AS "dq_rules_found", CAST(NULL AS TEXT) AS "dq_present_found", CAST(NULL AS TEXT) AS "dq_about_found" 
FROM "dq"."dq_work_3690102a_cells" UNION ALL SELECT CAST(''rule'' AS TEXT) AS "dq_kind", CAST(CAST(coalesce(sum(CAST("dq_sets"."dq_cells" AS BIGINT)), 0) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS TEXT) AS "dq_key_found", CAST(NULL AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST("dq_work_3690102a_rules"."dq_id" AS TEXT) AS "dq_rules_found", CAST(NULL AS TEXT) AS "dq_present_found", CAST(NULL AS TEXT) AS "dq_about_found" 
FROM "dq"."dq_work_3690102a_rules" JOIN (SELECT (CAST("dq_work_3690102a_cells"."dq_rules" AS TEXT) COLLATE "C") AS "dq_rules", CAST(count(*) AS BIGINT) AS "dq_cells" 
FROM "dq"."dq_work_3690102a_cells" GROUP BY (CAST("dq_work_3690102a_cells"."dq_rules" AS TEXT) COLLATE "C")) AS "dq_sets" ON ((CAST(('','' || "dq_sets"."dq_rules" || '','') AS TEXT) COLLATE "C") LIKE "dq_work_3690102a_rules"."dq_like" ESCAPE ''\'') GROUP BY "dq_work_3690102a_rules"."dq_id" UNION ALL SELECT CAST(''changed sample'' AS TEXT) AS "dq_kind", CAST("dq_first"."dq_place" AS BIGINT) AS "dq_count_found", CAST((''id='' || coalesce(CAST(CAST("dq_first"."id" AS TEXT) AS TEXT), ''NULL'')) AS TEXT) AS "dq_key_found", CAST("dq_first"."dq_column" AS TEXT) AS "dq_column_found", CAST("dq_first"."dq_old" AS TEXT) AS "dq_old_found", CAST("dq_first"."dq_new" AS TEXT) AS "dq_new_found", CAST("dq_first"."dq_rules" AS TEXT) AS "dq_rules_found", CAST(NULL AS TEXT) AS "dq_present_found", CAST(NULL AS TEXT) AS "dq_about_found" 
FROM (SELECT "dq_ranked"."id" AS "id", "dq_ranked"."dq_column" AS "dq_column", "dq_ranked"."dq_rules" AS "dq_rules", "dq_ranked"."dq_old" AS "dq_old", "dq_ranked"."dq_new" AS "dq_new", "dq_ranked"."dq_nth" AS "dq_nth", row_number() OVER (ORDER BY "dq_ranked"."dq_nth", "dq_ranked"."dq_column", "dq_ranked"."dq_rules") AS "dq_place" 
FROM (SELECT "dq_work_3690102a_cells"."id" AS "id", "dq_work_3690102a_cells"."dq_column" AS "dq_column", "dq_work_3690102a_cells"."dq_rules" AS "dq_rules", CAST(SUBSTR("dq_work_3690102a_cells"."dq_old", 1, 2000) AS TEXT) AS "dq_old", CAST(SUBSTR("dq_work_3690102a_cells"."dq_new", 1, 2000) AS TEXT) AS "dq_new", row_number() OVER (PARTITION BY "dq_work_3690102a_cells"."dq_column", "dq_work_3690102a_cells"."dq_rules" ORDER BY "dq_work_3690102a_cells"."id") AS "dq_nth" 
FROM "dq"."dq_work_3690102a_cells") AS "dq_ranked" 
WHERE "dq_ranked"."dq_nth" <= 20) AS "dq_first" 
WHERE "dq_first"."dq_place" <= 20;
', '2026-12-31 00:14:33.554033', NULL, '9a63b65b5f6fa681e8cb09324ca97772', NULL, '16692');
INSERT INTO dq.dq_cleaning_log VALUES ('3cc03ed4abdb433caa6eb2f4e52dd6fe', 'shop', 'contacts', 'preview', NULL, 'dq_changes_shop_contacts_82824caf', '["id"]', '-- List what the run has changed so far
CREATE UNLOGGED TABLE "dq"."dq_work_9de86c0b_logged" AS
SELECT "dq_changes_shop_contacts_82824caf"."id", "dq_changes_shop_contacts_82824caf"."dq_column", "dq_changes_shop_contacts_82824caf"."dq_old", "dq_changes_shop_contacts_82824caf"."dq_new", "dq_changes_shop_contacts_82824caf"."dq_rules", "dq_changes_shop_contacts_82824caf"."dq_run_id", "dq_changes_shop_contacts_82824caf"."dq_changed_at", "dq_changes_shop_contacts_82824caf"."dq_undone_by" 
FROM "dq"."dq_changes_shop_contacts_82824caf" 
WHERE "dq_changes_shop_contacts_82824caf"."dq_run_id" = ''3cc03ed4abdb433caa6eb2f4e52dd6fe'' AND "dq_changes_shop_contacts_82824caf"."dq_undone_by" IS NULL;
ANALYZE "dq"."dq_work_9de86c0b_logged";

-- Make room for the cells that are cleaned already
CREATE UNLOGGED TABLE "dq"."dq_work_9de86c0b_earlier" ("id" bigint, "dq_column" TEXT, "dq_old" TEXT, "dq_new" TEXT, "dq_rules" TEXT, "dq_run_id" TEXT, "dq_changed_at" TIMESTAMP, "dq_undone_by" TEXT);
ANALYZE "dq"."dq_work_9de86c0b_earlier";

-- On a retry, list the cells that are cleaned already
INSERT INTO "dq"."dq_work_9de86c0b_earlier" ("id", "dq_column", "dq_old", "dq_new", "dq_rules", "dq_run_id", "dq_changed_at", "dq_undone_by") SELECT "dq_work_9de86c0b_logged"."id", "dq_work_9de86c0b_logged"."dq_column", "dq_work_9de86c0b_logged"."dq_old", "dq_work_9de86c0b_logged"."dq_new", "dq_work_9de86c0b_logged"."dq_rules", "dq_work_9de86c0b_logged"."dq_run_id", "dq_work_9de86c0b_logged"."dq_changed_at", "dq_work_9de86c0b_logged"."dq_undone_by" 
FROM "dq"."dq_work_9de86c0b_logged" JOIN (SELECT "dq_changes_shop_contacts_82824caf"."id" AS "id", "dq_changes_shop_contacts_82824caf"."dq_column" AS "dq_column", max("dq_changes_shop_contacts_82824caf"."dq_changed_at") AS "dq_changed_at" 
FROM "dq"."dq_changes_shop_contacts_82824caf" JOIN "shop"."contacts" ON "dq_changes_shop_contacts_82824caf"."id" = "contacts"."id" 
WHERE "dq_changes_shop_contacts_82824caf"."dq_column" = ''city'' AND (ARRAY[(CAST(CAST("contacts"."city" AS TEXT) AS TEXT) COLLATE "C"), NULL] = ARRAY[(CAST(CAST("dq_changes_shop_contacts_82824caf"."dq_new" AS TEXT) AS TEXT) COLLATE "C"), NULL]) GROUP BY "dq_changes_shop_contacts_82824caf"."id", "dq_changes_shop_contacts_82824caf"."dq_column") AS "dq_written" ON "dq_work_9de86c0b_logged"."id" = "dq_written"."id" AND "dq_work_9de86c0b_logged"."dq_column" = "dq_written"."dq_column" AND "dq_written"."dq_changed_at" >= "dq_work_9de86c0b_logged"."dq_changed_at" 
WHERE NOT (EXISTS (SELECT 1 AS "anon_1" 
FROM "dq"."dq_work_9de86c0b_logged" AS "dq_later" 
WHERE "dq_later"."id" = "dq_work_9de86c0b_logged"."id" AND "dq_later"."dq_column" = "dq_work_9de86c0b_logged"."dq_column" AND "dq_later"."dq_changed_at" > "dq_work_9de86c0b_logged"."dq_changed_at"));
ANALYZE "dq"."dq_work_9de86c0b_earlier";

-- Find the rows that a rule may change
CREATE UNLOGGED TABLE "dq"."dq_work_9de86c0b_rows0" AS
SELECT "contacts"."id", "contacts"."city", CAST("contacts"."city" AS TEXT) AS "dq_value0", CAST('''' AS TEXT) AS "dq_rules0", coalesce("dq_done"."dq_done0", 0) AS "dq_ended0" 
FROM "shop"."contacts" LEFT OUTER JOIN (SELECT "dq_work_9de86c0b_earlier"."id" AS "dq_key0", max(CASE WHEN ("dq_work_9de86c0b_earlier"."dq_column" IN (''city'')) THEN 1 ELSE 0 END) AS "dq_done0" 
FROM "dq"."dq_work_9de86c0b_earlier" GROUP BY "dq_work_9de86c0b_earlier"."id") AS "dq_done" ON "contacts"."id" = "dq_done"."dq_key0" 
WHERE (1 = 1) AND CASE WHEN ((CAST("contacts"."city" AS TEXT) COLLATE "C") ~ ''^ +'') THEN 1 ELSE 0 END = 1;
ANALYZE "dq"."dq_work_9de86c0b_rows0";

-- Run the rules trim
CREATE UNLOGGED TABLE "dq"."dq_work_9de86c0b_rows1" AS
SELECT "dq_judged"."id", "dq_judged"."city", CASE "dq_judged"."dq_hit0" WHEN 1 THEN REGEXP_REPLACE((CAST("dq_judged"."dq_value0" AS TEXT) COLLATE "C"), ''(?:^ {1,})'', '''') ELSE "dq_judged"."dq_value0" END AS "dq_value0", CAST(("dq_judged"."dq_rules0" || CASE "dq_judged"."dq_hit0" WHEN 1 THEN '',trim'' ELSE '''' END) AS TEXT) AS "dq_rules0", CASE WHEN ("dq_judged"."dq_hit0" BETWEEN 1 AND 1) THEN 1 ELSE "dq_judged"."dq_ended0" END AS "dq_ended0" 
FROM (SELECT "contacts"."id" AS "id", "contacts"."city" AS "city", "contacts"."dq_value0" AS "dq_value0", "contacts"."dq_rules0" AS "dq_rules0", "contacts"."dq_ended0" AS "dq_ended0", CASE WHEN ("contacts"."dq_ended0" = 1) THEN 0 WHEN ((CAST("contacts"."dq_value0" AS TEXT) COLLATE "C") ~ ''^ +'') THEN 1 ELSE 0 END AS "dq_hit0" 
FROM (SELECT "dq_work_9de86c0b_rows0"."id" AS "id", "dq_work_9de86c0b_rows0"."city" AS "city", "dq_work_9de86c0b_rows0"."dq_value0" AS "dq_value0", "dq_work_9de86c0b_rows0"."dq_rules0" AS "dq_rules0", "dq_work_9de86c0b_rows0"."dq_ended0" AS "dq_ended0" 
FROM "dq"."dq_work_9de86c0b_rows0") AS "contacts" OFFSET 0 ) AS "dq_judged";
ANALYZE "dq"."dq_work_9de86c0b_rows1";

-- List the cells that change
CREATE UNLOGGED TABLE "dq"."dq_work_9de86c0b_cells" AS
SELECT "dq_work_9de86c0b_rows1"."id", CAST(''city'' AS TEXT) AS "dq_column", CAST(CAST("dq_work_9de86c0b_rows1"."city" AS TEXT) AS TEXT) AS "dq_old", CAST(CAST("dq_work_9de86c0b_rows1"."dq_value0" AS TEXT) AS TEXT) AS "dq_new", CAST(SUBSTR("dq_work_9de86c0b_rows1"."dq_rules0", 2) AS TEXT) AS "dq_rules", CAST(CASE WHEN ("dq_work_9de86c0b_rows1"."id" IS NULL) THEN ''null key'' END AS TEXT) AS "dq_flaw", 1 AS "dq_is_new" 
FROM "dq"."dq_work_9de86c0b_rows1" 
WHERE CASE WHEN (LENGTH("dq_work_9de86c0b_rows1"."dq_rules0") = 0) THEN 1 WHEN ((CAST(CAST("dq_work_9de86c0b_rows1"."city" AS TEXT) AS TEXT) COLLATE "C") IS NOT DISTINCT FROM (CAST("dq_work_9de86c0b_rows1"."dq_value0" AS TEXT) COLLATE "C")) THEN 1 ELSE 0 END = 0 UNION ALL SELECT "dq_work_9de86c0b_earlier"."id", "dq_work_9de86c0b_earlier"."dq_column", "dq_work_9de86c0b_earlier"."dq_old", "dq_work_9de86c0b_earlier"."dq_new", "dq_work_9de86c0b_earlier"."dq_rules", CAST(NULL AS TEXT) AS "dq_flaw", 0 AS "dq_is_new" 
FROM "dq"."dq_work_9de86c0b_earlier";
ANALYZE "dq"."dq_work_9de86c0b_cells";

-- Look for reasons to refuse the run
CREATE UNLOGGED TABLE "dq"."dq_work_9de86c0b_refusals" AS
SELECT CAST("dq_work_9de86c0b_cells"."dq_flaw" AS TEXT) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(min((''id='' || coalesce(CAST(CAST("dq_work_9de86c0b_cells"."id" AS TEXT) AS TEXT), ''NULL''))) AS TEXT) AS "dq_key_found", CAST("dq_work_9de86c0b_cells"."dq_column" AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST("dq_work_9de86c0b_cells"."dq_rules" AS TEXT) AS "dq_rules_found", CAST(NULL AS TEXT) AS "dq_present_found", CAST(NULL AS TEXT) AS "dq_about_found" 
FROM "dq"."dq_work_9de86c0b_cells" 
WHERE "dq_work_9de86c0b_cells"."dq_flaw" IS NOT NULL GROUP BY "dq_work_9de86c0b_cells"."dq_flaw", "dq_work_9de86c0b_cells"."dq_column", "dq_work_9de86c0b_cells"."dq_rules" UNION ALL SELECT CAST(''shared key'' AS TEXT) AS "dq_kind", CAST("dq_summary"."dq_keys" AS BIGINT) AS "dq_count_found", CAST("dq_summary"."dq_key" AS TEXT) AS "dq_key_found", CAST(NULL AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST(NULL AS TEXT) AS "dq_rules_found", CAST(NULL AS TEXT) AS "dq_present_found", CAST(NULL AS TEXT) AS "dq_about_found" 
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_keys", min((''id='' || coalesce(CAST(CAST("dq_shared"."id" AS TEXT) AS TEXT), ''NULL''))) AS "dq_key" 
FROM (SELECT "contacts"."id" AS "id" 
FROM "shop"."contacts" 
WHERE EXISTS (SELECT 1 AS "anon_1" 
FROM "dq"."dq_work_9de86c0b_cells" 
WHERE "dq_work_9de86c0b_cells"."id" = "contacts"."id" AND "dq_work_9de86c0b_cells"."dq_is_new" = 1) GROUP BY "contacts"."id" 
HAVING CAST(count(*) AS BIGINT) > 1) AS "dq_shared") AS "dq_summary" 
WHERE "dq_summary"."dq_keys" > 0;
ANALYZE "dq"."dq_work_9de86c0b_refusals";

-- List the rules
CREATE UNLOGGED TABLE "dq"."dq_work_9de86c0b_rules" ("dq_id" TEXT, "dq_like" TEXT);
INSERT INTO "dq"."dq_work_9de86c0b_rules" ("dq_id", "dq_like") VALUES
(''trim'', ''%,trim,%'');
ANALYZE "dq"."dq_work_9de86c0b_rules";

-- Write the changed rows
UPDATE "shop"."contacts" SET "city"="dq_changed"."dq_value0" FROM (SELECT "dq_work_9de86c0b_rows1"."id" AS "id", "dq_work_9de86c0b_rows1"."dq_value0" AS "dq_value0" 
FROM "dq"."dq_work_9de86c0b_rows1" 
WHERE CASE WHEN (LENGTH("dq_work_9de86c0b_rows1"."dq_rules0") = 0) THEN 1 WHEN ((CAST(CAST("dq_work_9de86c0b_rows1"."city" AS TEXT) AS TEXT) COLLATE "C") IS NOT DISTINCT FROM (CAST("dq_work_9de86c0b_rows1"."dq_value0" AS TEXT) COLLATE "C")) THEN 1 ELSE 0 END = 0 AND NOT (EXISTS (SELECT 1 AS "anon_1" 
FROM "dq"."dq_work_9de86c0b_refusals"))) AS "dq_changed" WHERE "contacts"."id" = "dq_changed"."id";

-- Log each changed cell
INSERT INTO "dq"."dq_changes_shop_contacts_82824caf" ("id", "dq_column", "dq_old", "dq_new", "dq_rules", "dq_run_id", "dq_changed_at", "dq_undone_by") SELECT "dq_written"."id", "dq_written"."dq_column", "dq_written"."dq_old", "dq_written"."dq_new", "dq_written"."dq_rules", ''3cc03ed4abdb433caa6eb2f4e52dd6fe'' AS "dq_run_id", TIMESTAMP ''2026-12-31 00:14:35.308313'' AS "dq_changed_at", CAST(NULL AS TEXT) AS "dq_undone_by" 
FROM (SELECT "dq_work_9de86c0b_cells"."id" AS "id", "dq_work_9de86c0b_cells"."dq_column" AS "dq_column", "dq_work_9de86c0b_cells"."dq_old" AS "dq_old", "dq_work_9de86c0b_cells"."dq_new" AS "dq_new", "dq_work_9de86c0b_cells"."dq_rules" AS "dq_rules", "dq_work_9de86c0b_cells"."dq_flaw" AS "dq_flaw", "dq_work_9de86c0b_cells"."dq_is_new" AS "dq_is_new" 
FROM "dq"."dq_work_9de86c0b_cells" 
WHERE "dq_work_9de86c0b_cells"."dq_is_new" = 1 AND NOT (EXISTS (SELECT 1 AS "anon_1" 
FROM "dq"."dq_work_9de86c0b_refusals"))) AS "dq_written";

-- Record digests of the rows, to recognise them later
INSERT INTO "dq"."dq_digests_shop_contacts_82824caf" ("id", "dq_digests", "dq_run_id", "dq_changed_at") SELECT "contacts"."id", max(CAST((''a2738c'' || SUBSTR((coalesce(MD5(CAST(SUBSTR(CAST("contacts"."name" AS TEXT), 1, 300) AS TEXT)), ''------------'') || ''------------''), 1, 12) || ''0aa217'' || SUBSTR((coalesce(MD5(CAST(SUBSTR(CAST("contacts"."city" AS TEXT), 1, 300) AS TEXT)), ''------------'') || ''------------''), 1, 12)) AS TEXT)) AS "dq_digests", ''3cc03ed4abdb433caa6eb2f4e52dd6fe'' AS "dq_run_id", TIMESTAMP ''2026-12-31 00:14:35.308313'' AS "dq_changed_at" 
FROM "shop"."contacts" JOIN (SELECT "dq_written"."id" AS "id" 
FROM (SELECT "dq_work_9de86c0b_cells"."id" AS "id", "dq_work_9de86c0b_cells"."dq_column" AS "dq_column", "dq_work_9de86c0b_cells"."dq_old" AS "dq_old", "dq_work_9de86c0b_cells"."dq_new" AS "dq_new", "dq_work_9de86c0b_cells"."dq_rules" AS "dq_rules", "dq_work_9de86c0b_cells"."dq_flaw" AS "dq_flaw", "dq_work_9de86c0b_cells"."dq_is_new" AS "dq_is_new" 
FROM "dq"."dq_work_9de86c0b_cells" 
WHERE "dq_work_9de86c0b_cells"."dq_is_new" = 1 AND NOT (EXISTS (SELECT 1 AS "anon_1" 
FROM "dq"."dq_work_9de86c0b_refusals"))) AS "dq_written" UNION SELECT "dq_last"."id" AS "id" 
FROM (SELECT "contacts"."id" AS "id" 
FROM "shop"."contacts" 
WHERE "contacts"."id" IS NOT NULL ORDER BY "contacts"."id" DESC 
 LIMIT 200) AS "dq_last") AS "dq_keys" ON "contacts"."id" = "dq_keys"."id" 
WHERE (1 = 1) GROUP BY "contacts"."id" 
HAVING CAST(count(*) AS BIGINT) = 1;

-- Result
SELECT "dq_work_9de86c0b_refusals"."dq_kind", "dq_work_9de86c0b_refusals"."dq_count_found", "dq_work_9de86c0b_refusals"."dq_key_found", "dq_work_9de86c0b_refusals"."dq_column_found", "dq_work_9de86c0b_refusals"."dq_old_found", "dq_work_9de86c0b_refusals"."dq_new_found", "dq_work_9de86c0b_refusals"."dq_rules_found", "dq_work_9de86c0b_refusals"."dq_present_found", "dq_work_9de86c0b_refusals"."dq_about_found" 
FROM "dq"."dq_work_9de86c0b_refusals" UNION ALL SELECT CAST(''rows'' AS TEXT) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS TEXT) AS "dq_key_found", CAST(NULL AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST(NULL AS TEXT) AS "dq_rules_found", CAST(NULL AS TEXT) AS "dq_present_found", CAST(NULL AS TEXT) AS "dq_about_found" 
FROM (SELECT DISTINCT "dq_work_9de86c0b_cells"."id" AS "id" 
FROM "dq"."dq_work_9de86c0b_cells") AS "dq_keys" UNION ALL SELECT CAST(''cells'' AS TEXT) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS TEXT) AS "dq_key_found", CAST(NULL AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST(NULL AS TEXT) AS "dq_rules_found", CAST(NULL AS TEXT) AS "dq_present_found", CAST(NULL AS TEXT) AS "dq_about_found" 
FROM "dq"."dq_work_9de86c0b_cells" UNION ALL SELECT CAST(''rule'' AS TEXT) AS "dq_kind", CAST(CAST(coalesce(sum(CAST("dq_sets"."dq_cells" AS BIGINT)), 0) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS TEXT) AS "dq_key_found", CAST(NULL AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST("dq_work_9de86c0b_rules"."dq_id" AS TEXT) AS "dq_rules_found", CAST(NULL AS TEXT) AS "dq_present_found", CAST(NULL AS TEXT) AS "dq_about_found" 
FROM "dq"."dq_work_9de86c0b_rules" JOIN (SELECT (CAST("dq_work_9de86c0b_cells"."dq_rules" AS TEXT) COLLATE "C") AS "dq_rules", CAST(count(*) AS BIGINT) AS "dq_cells" 
FROM "dq"."dq_work_9de86c0b_cells" GROUP BY (CAST("dq_work_9de86c0b_cells"."dq_rules" AS TEXT) COLLATE "C")) AS "dq_sets" ON ((CAST(('','' || "dq_sets"."dq_rules" || '','') AS TEXT) COLLATE "C") LIKE "dq_work_9de86c0b_rules"."dq_like" ESCAPE ''\'') GROUP BY "dq_work_9de86c0b_rules"."dq_id" UNION ALL SELECT CAST(''changed sample'' AS TEXT) AS "dq_kind", CAST("dq_first"."dq_place" AS BIGINT) AS "dq_count_found", CAST((''id='' || coalesce(CAST(CAST("dq_first"."id" AS TEXT) AS TEXT), ''NULL'')) AS TEXT) AS "dq_key_found", CAST("dq_first"."dq_column" AS TEXT) AS "dq_column_found", CAST("dq_first"."dq_old" AS TEXT) AS "dq_old_found", CAST("dq_first"."dq_new" AS TEXT) AS "dq_new_found", CAST("dq_first"."dq_rules" AS TEXT) AS "dq_rules_found", CAST(NULL AS TEXT) AS "dq_present_found", CAST(NULL AS TEXT) AS "dq_about_found" 
FROM (SELECT "dq_ranked"."id" AS "id", "dq_ranked"."dq_column" AS "dq_column", "dq_ranked"."dq_rules" AS "dq_rules", "dq_ranked"."dq_old" AS "dq_old", "dq_ranked"."dq_new" AS "dq_new", "dq_ranked"."dq_nth" AS "dq_nth", row_number() OVER (ORDER BY "dq_ranked"."dq_nth", "dq_ranked"."dq_column", "dq_ranked"."dq_rules") AS "dq_place" 
FROM (SELECT "dq_work_9de86c0b_cells"."id" AS "id", "dq_work_9de86c0b_cells"."dq_column" AS "dq_column", "dq_work_9de86c0b_cells"."dq_rules" AS "dq_rules", CAST(SUBSTR("dq_work_9de86c0b_cells"."dq_old", 1, 2000) AS TEXT) AS "dq_old", CAST(SUBSTR("dq_work_9de86c0b_cells"."dq_new", 1, 2000) AS TEXT) AS "dq_new", row_number() OVER (PARTITION BY "dq_work_9de86c0b_cells"."dq_column", "dq_work_9de86c0b_cells"."dq_rules" ORDER BY "dq_work_9de86c0b_cells"."id") AS "dq_nth" 
FROM "dq"."dq_work_9de86c0b_cells") AS "dq_ranked" 
WHERE "dq_ranked"."dq_nth" <= 20) AS "dq_first" 
WHERE "dq_first"."dq_place" <= 20;
', '2026-12-31 00:14:35.308313', NULL, '9a63b65b5f6fa681e8cb09324ca97772', NULL, '17026');

INSERT INTO dq.dq_cleaning_result_log VALUES ('59ff92c27d9f4500a768de9d22d8da57', 'shop', 'people', 'trim', 'city', NULL, 'contains pattern=^ +: remove', 1, '2026-12-31 00:14:33.683062');
INSERT INTO dq.dq_cleaning_result_log VALUES ('3cc03ed4abdb433caa6eb2f4e52dd6fe', 'shop', 'contacts', 'trim', 'city', NULL, 'contains pattern=^ +: remove', 2, '2026-12-31 00:14:35.524019');

INSERT INTO dq.dq_cleaning_sample_log VALUES ('59ff92c27d9f4500a768de9d22d8da57', 'shop', 'people', 'id=1', 'city', ' Oslo', 'Oslo', 'trim', 'changed', '2026-12-31 00:14:33.683703', NULL, NULL);
INSERT INTO dq.dq_cleaning_sample_log VALUES ('3cc03ed4abdb433caa6eb2f4e52dd6fe', 'shop', 'contacts', 'id=1', 'city', ' Oslo', 'Oslo', 'trim', 'changed', '2026-12-31 00:14:35.531382', NULL, NULL);
INSERT INTO dq.dq_cleaning_sample_log VALUES ('3cc03ed4abdb433caa6eb2f4e52dd6fe', 'shop', 'contacts', 'id=2', 'city', ' Rome', 'Rome', 'trim', 'changed', '2026-12-31 00:14:35.531382', NULL, NULL);

INSERT INTO dq.dq_date_due_log VALUES ('51714eb3a2b046058b54d5b32275c718', 0, 0, 'shop', 'gone', 'ends_on', 'date', 'date', false, false, NULL, '2026-12-31 00:14:32.868193');
INSERT INTO dq.dq_date_due_log VALUES ('51714eb3a2b046058b54d5b32275c718', 0, 1, 'shop', 'orders', 'booked', 'timestamp without time zone', 'timestamp', false, false, NULL, '2026-12-31 00:14:32.868193');
INSERT INTO dq.dq_date_due_log VALUES ('51714eb3a2b046058b54d5b32275c718', 0, 2, 'shop', 'people', 'left_on', 'date', 'date', false, false, NULL, '2026-12-31 00:14:32.868193');
INSERT INTO dq.dq_date_due_log VALUES ('7f79cfd27eee4d1cb343422f07a5c75c', 0, 0, 'shop', 'cities', 'since', 'date', 'date', false, false, NULL, '2026-12-31 00:14:33.934276');
INSERT INTO dq.dq_date_due_log VALUES ('7f79cfd27eee4d1cb343422f07a5c75c', 0, 0, 'shop', 'cities', 'until', 'date', 'date', false, false, NULL, '2026-12-31 00:14:33.934276');
INSERT INTO dq.dq_date_due_log VALUES ('7f79cfd27eee4d1cb343422f07a5c75c', 0, 1, 'shop', 'orders', 'booked', 'timestamp without time zone', 'timestamp', false, false, NULL, '2026-12-31 00:14:33.934276');
INSERT INTO dq.dq_date_due_log VALUES ('7f79cfd27eee4d1cb343422f07a5c75c', 0, 2, 'shop', 'people', 'left_on', 'date', 'date', false, false, NULL, '2026-12-31 00:14:33.934276');
INSERT INTO dq.dq_date_due_log VALUES ('0d01ec84a1834644972426b8994a300a', 0, 0, 'shop', 'unreadable', 'due_on', 'date', 'date', false, false, NULL, '2026-12-31 00:14:34.972549');
INSERT INTO dq.dq_date_due_log VALUES ('0d01ec84a1834644972426b8994a300a', 0, 1, 'shop', 'visits', 'seen_on', 'date', 'date', false, false, NULL, '2026-12-31 00:14:34.972549');

INSERT INTO dq.dq_date_failure_log VALUES ('shop', 'unreadable', 'cae047e1dddd42a0a60c93752f2f02c7', '0d01ec84a1834644972426b8994a300a', 'invalid input syntax for type date: "home"', '2026-12-31 00:14:35.026711');

INSERT INTO dq.dq_date_plan_log VALUES ('51714eb3a2b046058b54d5b32275c718', 'c592e8259a3340a4a6b1461b956c4113', '{"years_ahead":150,"earliest":"1901-01-01","accepted":["9999-12-31"],"suspects":[],"this_year":2026}', '2026-12-31 00:14:32.869121');
INSERT INTO dq.dq_date_plan_log VALUES ('7f79cfd27eee4d1cb343422f07a5c75c', '33ef0082aa994d92bc46cdf3863ef4ab', '{"years_ahead":150,"earliest":"1901-01-01","accepted":["9999-12-31"],"suspects":[],"this_year":2026}', '2026-12-31 00:14:33.935215');
INSERT INTO dq.dq_date_plan_log VALUES ('0d01ec84a1834644972426b8994a300a', '3a20c78461e64d7497d8426df8b5ebf0', '{"years_ahead":150,"earliest":"1901-01-01","accepted":["9999-12-31"],"suspects":[],"this_year":2026}', '2026-12-31 00:14:34.973102');

INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'gone', 'ends_on', '6d88e475d1b84e17a3725a2f57141ee6', '51714eb3a2b046058b54d5b32275c718', '73cd780ec40c4d06a0f59ac6037f4197', 'e3a7c3315510776d', false, 1, 1, 0, 0, 'CASE WHEN ("ends_on" < DATE ''1901-01-01'' OR "ends_on" >= DATE ''2177-01-01'') THEN NULL ELSE "ends_on" END', NULL, '2026-12-31 00:14:32.920748', 1);
INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'orders', 'booked', '6d88e475d1b84e17a3725a2f57141ee6', '51714eb3a2b046058b54d5b32275c718', 'a856a1ba05e747648efd576489f6a346', 'e3a7c3315510776d', false, 0, 0, 0, 0, 'CASE WHEN ("booked" < TIMESTAMP ''1901-01-01 00:00:00'' OR "booked" >= TIMESTAMP ''2177-01-01 00:00:00'') THEN NULL ELSE "booked" END', NULL, '2026-12-31 00:14:32.939359', 0);
INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'people', 'left_on', '6d88e475d1b84e17a3725a2f57141ee6', '51714eb3a2b046058b54d5b32275c718', 'b959953a69e1483bb04f45e28c6d8733', 'e3a7c3315510776d', false, 2, 2, 0, 0, 'CASE WHEN ("left_on" < DATE ''1901-01-01'' OR "left_on" >= DATE ''2177-01-01'') THEN NULL ELSE "left_on" END', NULL, '2026-12-31 00:14:32.950078', 2);
INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'cities', 'since', 'fd9bd76aa6214abcbd10971eef9f230f', '7f79cfd27eee4d1cb343422f07a5c75c', '1e7ccc723a8f4ff5987070167cc088ea', 'e3a7c3315510776d', false, 0, 0, 0, 0, 'CASE WHEN ("since" < DATE ''1901-01-01'' OR "since" >= DATE ''2177-01-01'') THEN NULL ELSE "since" END', NULL, '2026-12-31 00:14:33.962018', 0);
INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'cities', 'until', 'fd9bd76aa6214abcbd10971eef9f230f', '7f79cfd27eee4d1cb343422f07a5c75c', '1e7ccc723a8f4ff5987070167cc088ea', 'e3a7c3315510776d', false, 0, 0, 0, 0, 'CASE WHEN ("until" < DATE ''1901-01-01'' OR "until" >= DATE ''2177-01-01'') THEN NULL ELSE "until" END', NULL, '2026-12-31 00:14:33.962018', 2);
INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'orders', 'booked', 'fd9bd76aa6214abcbd10971eef9f230f', '7f79cfd27eee4d1cb343422f07a5c75c', '39396f785c90480dbf7617a2041c23db', 'e3a7c3315510776d', false, 0, 0, 0, 0, 'CASE WHEN ("booked" < TIMESTAMP ''1901-01-01 00:00:00'' OR "booked" >= TIMESTAMP ''2177-01-01 00:00:00'') THEN NULL ELSE "booked" END', NULL, '2026-12-31 00:14:33.979662', 0);
INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'people', 'left_on', 'fd9bd76aa6214abcbd10971eef9f230f', '7f79cfd27eee4d1cb343422f07a5c75c', 'a2bb659bb8ef43a6adce2b08b072d2cd', 'e3a7c3315510776d', false, 1, 1, 0, 0, 'CASE WHEN ("left_on" < DATE ''1901-01-01'' OR "left_on" >= DATE ''2177-01-01'') THEN NULL ELSE "left_on" END', NULL, '2026-12-31 00:14:34.292651', 1);
INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'visits', 'seen_on', 'cae047e1dddd42a0a60c93752f2f02c7', '0d01ec84a1834644972426b8994a300a', '9335f782ac23460e8505815925901bb2', 'e3a7c3315510776d', false, 0, 0, 0, 0, 'CASE WHEN ("seen_on" < DATE ''1901-01-01'' OR "seen_on" >= DATE ''2177-01-01'') THEN NULL ELSE "seen_on" END', NULL, '2026-12-31 00:14:35.052722', 0);

INSERT INTO dq.dq_date_value_log VALUES ('73cd780ec40c4d06a0f59ac6037f4197', 'ends_on', '9999-01-01', 1, '2026-12-31 00:14:32.935402');
INSERT INTO dq.dq_date_value_log VALUES ('b959953a69e1483bb04f45e28c6d8733', 'left_on', '9000-12-31', 1, '2026-12-31 00:14:32.960206');
INSERT INTO dq.dq_date_value_log VALUES ('b959953a69e1483bb04f45e28c6d8733', 'left_on', '9999-01-01', 1, '2026-12-31 00:14:32.960206');
INSERT INTO dq.dq_date_value_log VALUES ('a2bb659bb8ef43a6adce2b08b072d2cd', 'left_on', '9999-01-01', 1, '2026-12-31 00:14:34.297441');

INSERT INTO dq.dq_digests_shop_people_06511884 VALUES (2, '0aa2171f49f770adc64dac808ff283090e7d', '59ff92c27d9f4500a768de9d22d8da57', '2026-12-31 00:14:33.554033');
INSERT INTO dq.dq_digests_shop_people_06511884 VALUES (1, '0aa217f4830432874f4dac8094b2dabb0d08', '59ff92c27d9f4500a768de9d22d8da57', '2026-12-31 00:14:33.554033');

INSERT INTO dq.dq_errors_shop_orders VALUES (3, 'positive', 'amount', NULL, 'error', '-3', 'c28f460429af49f0b9edfb0b0f912bb1', '2026-12-31 00:14:31.661398', NULL, NULL, NULL, NULL, NULL, 'c55526af62ffea4e93ac48e0e40586a4', 'test', '060e42a7b5e1ad81', NULL, NULL);
INSERT INTO dq.dq_errors_shop_orders VALUES (2, 'positive', 'amount', NULL, 'error', '-2', 'c28f460429af49f0b9edfb0b0f912bb1', '2026-12-31 00:14:31.661398', '2026-12-31 00:14:31.878731', 'waived', 'sales', 'A refund', NULL, 'c8f7fbd155220cfa7c8c0b3745258b66', 'test', '060e42a7b5e1ad81', NULL, NULL);
INSERT INTO dq.dq_errors_shop_orders VALUES (1, 'positive', 'amount', NULL, 'error', '-1', 'c28f460429af49f0b9edfb0b0f912bb1', '2026-12-31 00:14:31.661398', '2026-12-31 00:14:32.093942', 'corrected', 'b1c4a6fc3ab041008025f525e8e6cac8', NULL, NULL, '36976d67ab7af0ccd9afe108d99652d7', 'test', '060e42a7b5e1ad81', NULL, NULL);

INSERT INTO dq.dq_errors_shop_parcels VALUES (3, 'positive', 'amount', NULL, 'error', '-3', '92ef2a271e5a4061b5ac2fad42c0b1be', '2026-12-31 00:14:35.716994', NULL, NULL, NULL, NULL, NULL, 'c55526af62ffea4e93ac48e0e40586a4', 'parcels', '060e42a7b5e1ad81', NULL, NULL);
INSERT INTO dq.dq_errors_shop_parcels VALUES (2, 'positive', 'amount', NULL, 'error', '-2', '92ef2a271e5a4061b5ac2fad42c0b1be', '2026-12-31 00:14:35.716994', '2026-12-31 00:14:35.900761', 'waived', 'ann', 'Agreed', NULL, 'c8f7fbd155220cfa7c8c0b3745258b66', 'parcels', '060e42a7b5e1ad81', '2999-01-01 00:00:00', NULL);

INSERT INTO dq.dq_history_load_log VALUES ('abed43f06bc345858f5f86a4843df49f', 'shop', 'cities', 1, 'extend', 'no system period and inclusive ends', '2024-01-01 00:00:00', NULL, NULL, 2, 0, 2, '2026-12-31 00:14:33.324405', 0, 'test', '74eba08d1ec59d26');
INSERT INTO dq.dq_history_load_log VALUES ('7ef2c345b29d496096ef01bc37f426b3', 'shop', 'cities', 2, 'extend', 'no system period and inclusive ends', '2024-01-02 00:00:00', '2024-01-01 00:00:00', 'dq_history_undo_43037a0695a1976e', 2, 0, 3, '2026-12-31 00:14:33.764163', 0, 'test', '74eba08d1ec59d26');
INSERT INTO dq.dq_history_load_log VALUES ('7d6b6ab131f0476599103f52698d31e7', 'shop', 'beliefs', 1, 'extend', 'a system period and inclusive ends', '2023-12-31 23:00:00', NULL, NULL, 2, 0, 2, '2026-12-31 00:14:36.244206', 0, 'beliefs', 'ca5d2048b43e4ca4');
INSERT INTO dq.dq_history_load_log VALUES ('a4742072fcf740da993ac696366a7348', 'shop', 'beliefs', 2, 'extend', 'a system period and inclusive ends', '2024-01-01 23:00:00', '2023-12-31 23:00:00', 'dq_history_undo_010f979a79155039', 3, 0, 4, '2026-12-31 00:14:36.48899', 0, 'beliefs', 'ca5d2048b43e4ca4');

INSERT INTO dq.dq_history_undo_010f979a79155039 VALUES (2, 'Bob', ' Rome', '2024-01-01', NULL, 1);
INSERT INTO dq.dq_history_undo_010f979a79155039 VALUES (2, 'Bo', ' Rome', '2024-01-02', NULL, 0);

INSERT INTO dq.dq_history_undo_43037a0695a1976e VALUES (1, ' Oslo', '2024-01-01', NULL, 1);
INSERT INTO dq.dq_history_undo_43037a0695a1976e VALUES (1, 'Oslo', '2024-01-02', NULL, 0);

INSERT INTO dq.dq_history_zones VALUES ('shop', 'cities', 1, 'UTC', 'UTC');
INSERT INTO dq.dq_history_zones VALUES ('shop', 'beliefs', 1, 'Europe/Berlin', 'Europe/Berlin');

INSERT INTO dq.dq_holds_shop_orders VALUES (4, 3, 'c');

INSERT INTO dq.dq_measurement_log VALUES ('90e0569eae7d44e0a238ec7738cb2ef5', 'shop', 'visits', 'volume', NULL, '2024-01-08 00:00:00', '2024-01-09 00:00:00', 1, 1, 1, 'passed', 'error', '75509ce7ac098c35b4492a5b91309995', '1 is usual. Expected 1: the median of the last 5 days is 1.', NULL, 'row_count anomaly=true', '2026-12-31 00:14:34.692243', NULL, NULL, '`rules`, entry 2');
INSERT INTO dq.dq_measurement_log VALUES ('17800c6c18194f85848c3f8e692ae013', 'shop', 'visits', 'volume', NULL, '2024-01-09 00:00:00', '2024-01-10 00:00:00', 1, 1, 1, 'passed', 'error', '1c288f59919db0e4a1db00fa1270aa8d', '1 is usual. Expected 1: the median of the last 5 days is 1.', NULL, 'row_count anomaly=true', '2026-12-31 00:14:34.816622', NULL, NULL, '`rules`, entry 2');

INSERT INTO dq.dq_preview_shop_contacts_82824caf VALUES (1, 'city', ' Oslo', 'Oslo', 'trim', '3cc03ed4abdb433caa6eb2f4e52dd6fe', '2026-12-31 00:14:35.308313');
INSERT INTO dq.dq_preview_shop_contacts_82824caf VALUES (2, 'city', ' Rome', 'Rome', 'trim', '3cc03ed4abdb433caa6eb2f4e52dd6fe', '2026-12-31 00:14:35.308313');

INSERT INTO dq.dq_profile_drift_log VALUES ('f117de00fb804e5ea60b411ad2adfa2c', 'shop', 'people', 'left_on', 'null_share', '0%', '50%', 0.5, 0.05, '2026-12-31 00:14:34.530892');
INSERT INTO dq.dq_profile_drift_log VALUES ('f117de00fb804e5ea60b411ad2adfa2c', 'shop', 'people', 'left_on', 'range', '9000-12-31 to 9999-01-01', '9999-01-01 to 9999-01-01', 1, 0.5, '2026-12-31 00:14:34.530892');

INSERT INTO dq.dq_profile_log VALUES ('c80d710968c44129be02914a9fb881c7', 'shop', 'people', 'id', 1, 'bigint', '1', '1.25', '1.5', '1.5', '1.75', '2', 2, 0, 2, 'SMALLINT', 'value', false, 0, 0, 0, 0, 1, 2, '[{"value": "1", "count": 1}, {"value": "2", "count": 1}]', '[{"from": "1", "to": "1", "count": 1}, {"from": "2", "to": "2", "count": 1}]', '[{"id": "id_unique", "column": "id", "check": "unique", "description": "No repeat in 2 rows"}, {"id": "id_not_null", "column": "id", "check": "not_null", "description": "Part of the key"}]', NULL, '2026-12-31 00:14:33.218751');
INSERT INTO dq.dq_profile_log VALUES ('c80d710968c44129be02914a9fb881c7', 'shop', 'people', 'city', 2, 'text', '4', '4.25', '4.5', '4.5', '4.75', '5', 2, 0, 2, 'VARCHAR(5)', 'length', false, 0, 0, 0, 0, 4, 5, '[{"value": " Oslo", "count": 1}, {"value": "Rome", "count": 1}]', '[{"from": "4", "to": "4", "count": 1}, {"from": "5", "to": "5", "count": 1}]', '[]', NULL, '2026-12-31 00:14:33.218751');
INSERT INTO dq.dq_profile_log VALUES ('c80d710968c44129be02914a9fb881c7', 'shop', 'people', 'left_on', 3, 'date', '9000-12-31', '9250-07-01', '9500-01-01', '9500-01-01', '9749-07-02', '9999-01-01', 2, 0, 2, 'date', 'value', false, 0, 0, 0, 0, 2568019, 2932532, '[{"value": "9000-12-31", "count": 1}, {"value": "9999-01-01", "count": 1}]', '[{"from": "9000-12-31", "to": "9050-11-24", "count": 1}, {"from": "9050-11-25", "to": "9100-10-19", "count": 0}, {"from": "9100-10-20", "to": "9150-09-13", "count": 0}, {"from": "9150-09-14", "to": "9200-08-07", "count": 0}, {"from": "9200-08-08", "to": "9250-07-02", "count": 0}, {"from": "9250-07-03", "to": "9300-05-27", "count": 0}, {"from": "9300-05-28", "to": "9350-04-21", "count": 0}, {"from": "9350-04-22", "to": "9400-03-16", "count": 0}, {"from": "9400-03-17", "to": "9450-02-08", "count": 0}, {"from": "9450-02-09", "to": "9500-01-03", "count": 0}, {"from": "9500-01-04", "to": "9549-11-28", "count": 0}, {"from": "9549-11-29", "to": "9599-10-23", "count": 0}, {"from": "9599-10-24", "to": "9649-09-16", "count": 0}, {"from": "9649-09-17", "to": "9699-08-11", "count": 0}, {"from": "9699-08-12", "to": "9749-07-06", "count": 0}, {"from": "9749-07-07", "to": "9799-05-31", "count": 0}, {"from": "9799-06-01", "to": "9849-04-25", "count": 0}, {"from": "9849-04-26", "to": "9899-03-20", "count": 0}, {"from": "9899-03-21", "to": "9949-02-12", "count": 0}, {"from": "9949-02-13", "to": "9999-01-01", "count": 1}]', '[]', NULL, '2026-12-31 00:14:33.218751');
INSERT INTO dq.dq_profile_log VALUES ('f117de00fb804e5ea60b411ad2adfa2c', 'shop', 'people', 'id', 1, 'bigint', '1', '1.25', '1.5', '1.5', '1.75', '2', 2, 0, 2, 'SMALLINT', 'value', false, 0, 0, 0, 0, 1, 2, '[{"value": "1", "count": 1}, {"value": "2", "count": 1}]', '[{"from": "1", "to": "1", "count": 1}, {"from": "2", "to": "2", "count": 1}]', '[{"id": "id_unique", "column": "id", "check": "unique", "description": "No repeat in 2 rows"}, {"id": "id_not_null", "column": "id", "check": "not_null", "description": "Part of the key"}]', NULL, '2026-12-31 00:14:34.530892');
INSERT INTO dq.dq_profile_log VALUES ('f117de00fb804e5ea60b411ad2adfa2c', 'shop', 'people', 'city', 2, 'text', '4', '4', '4', '4', '4', '4', 2, 0, 2, 'VARCHAR(4)', 'length', false, 0, 0, 0, 0, 4, 4, '[{"value": "Oslo", "count": 1}, {"value": "Rome", "count": 1}]', '[{"from": "4", "to": "4", "count": 2}]', '[]', NULL, '2026-12-31 00:14:34.530892');
INSERT INTO dq.dq_profile_log VALUES ('f117de00fb804e5ea60b411ad2adfa2c', 'shop', 'people', 'left_on', 3, 'date', '9999-01-01', '9999-01-01', '9999-01-01', '9999-01-01', '9999-01-01', '9999-01-01', 1, 1, 2, 'date', 'value', false, 0, 0, 0, 0.5, 2932532, 2932532, '[{"value": "9999-01-01", "count": 1}]', '[{"from": "9999-01-01", "to": "9999-01-01", "count": 1}]', '[]', NULL, '2026-12-31 00:14:34.530892');

INSERT INTO dq.dq_profiled_table_log VALUES ('c80d710968c44129be02914a9fb881c7', 'shop', 'people', '2026-12-31 00:14:33.030958', NULL, NULL, 2, 3, 0, NULL, '8a904702f0e5a00cf2c0c5e5a5b62240', NULL, '2026-12-31 00:14:33.218751');
INSERT INTO dq.dq_profiled_table_log VALUES ('f117de00fb804e5ea60b411ad2adfa2c', 'shop', 'people', '2026-12-31 00:14:34.373584', NULL, NULL, 2, 3, 2, 'c80d710968c44129be02914a9fb881c7', '8a904702f0e5a00cf2c0c5e5a5b62240', NULL, '2026-12-31 00:14:34.530892');

INSERT INTO dq.dq_rule_changes VALUES ('shop.parcels', 'positive', 'added', 'ann', NULL, '{"id": "positive", "table": "shop.parcels", "column": "amount", "check": "range", "min": "0"}', '2026-12-31 00:14:35.612855');

INSERT INTO dq.dq_rule_result_log VALUES ('c28f460429af49f0b9edfb0b0f912bb1', 'shop', 'orders', 'positive', 'amount', NULL, 'error', NULL, 'amount range min=0', 5, 2, 3, 0, '2026-12-31 00:14:31.742781', NULL, NULL, '`rules`, entry 1', 0);
INSERT INTO dq.dq_rule_result_log VALUES ('b1c4a6fc3ab041008025f525e8e6cac8', 'shop', 'orders', 'positive', 'amount', NULL, 'error', NULL, 'amount range min=0', 5, 3, 1, 1, '2026-12-31 00:14:32.316902', NULL, NULL, '`rules`, entry 1', 0);
INSERT INTO dq.dq_rule_result_log VALUES ('cb6d58b85ab44b33b5e318818854b1e0', 'shop', 'orders', 'positive', 'amount', NULL, 'error', NULL, 'amount range min=0', 5, 3, 1, 1, '2026-12-31 00:14:32.544331', NULL, NULL, '`rules`, entry 1', 0);
INSERT INTO dq.dq_rule_result_log VALUES ('90e0569eae7d44e0a238ec7738cb2ef5', 'shop', 'visits', 'has_page', 'page', NULL, 'error', NULL, 'page in_list values=[''home'']', 1, 1, 0, 0, '2026-12-31 00:14:34.69197', 'web', '["daily"]', '`rules`, entry 1', NULL);
INSERT INTO dq.dq_rule_result_log VALUES ('17800c6c18194f85848c3f8e692ae013', 'shop', 'visits', 'has_page', 'page', NULL, 'error', NULL, 'page in_list values=[''home'']', 1, 0, 1, 0, '2026-12-31 00:14:34.816303', 'web', '["daily"]', '`rules`, entry 1', NULL);
INSERT INTO dq.dq_rule_result_log VALUES ('92ef2a271e5a4061b5ac2fad42c0b1be', 'shop', 'parcels', 'positive', 'amount', NULL, 'error', NULL, 'amount range min=0', 3, 1, 2, 0, '2026-12-31 00:14:35.80504', NULL, NULL, 'dq.dq_rules', 0);
INSERT INTO dq.dq_rule_result_log VALUES ('e9f05db075f344d7a72b2d90c2225ff4', 'shop', 'parcels', 'positive', 'amount', NULL, 'error', NULL, 'amount range min=0', 3, 1, 1, 1, '2026-12-31 00:14:36.173674', NULL, NULL, 'dq.dq_rules', 0);

INSERT INTO dq.dq_rule_sample_log VALUES ('17800c6c18194f85848c3f8e692ae013', 'shop', 'visits', 'has_page', 1, '?home', '2026-12-31 00:14:34.816559');

INSERT INTO dq.dq_rules VALUES ('positive', 'shop.parcels', 'amount', NULL, NULL, 'error', true, NULL, NULL, 'range', NULL, NULL, NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);

INSERT INTO dq.dq_run_connection_log VALUES ('90e0569eae7d44e0a238ec7738cb2ef5', 'replica', '2026-12-31 00:14:34.598665');

INSERT INTO dq.dq_run_log VALUES ('c28f460429af49f0b9edfb0b0f912bb1', 'rules', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:31.504407', NULL, 'running', NULL, NULL, '2026-12-31 00:14:31.547851');
INSERT INTO dq.dq_run_log VALUES ('c28f460429af49f0b9edfb0b0f912bb1', 'rules', 'shop', 'orders', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:31.504407', NULL, 'running', NULL, NULL, '2026-12-31 00:14:31.592902');
INSERT INTO dq.dq_run_log VALUES ('c28f460429af49f0b9edfb0b0f912bb1', 'rules', 'shop', 'orders', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:31.504407', 0.238, 'success', NULL, '{"dq_run_id": "c28f460429af49f0b9edfb0b0f912bb1", "error_table": "dq.dq_errors_shop_orders", "rows_checked": 5, "rows_failed": 3, "rows_held": 2, "rows_released": 0, "errors": 3, "warnings": 0, "rows_waiting": 0, "new_errors": 3, "resolved_errors": 0, "rules_failed": []}', '2026-12-31 00:14:31.743181');
INSERT INTO dq.dq_run_log VALUES ('b1c4a6fc3ab041008025f525e8e6cac8', 'rules', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:31.979387', NULL, 'running', NULL, NULL, '2026-12-31 00:14:31.983515');
INSERT INTO dq.dq_run_log VALUES ('b1c4a6fc3ab041008025f525e8e6cac8', 'rules', 'shop', 'orders', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:31.979387', NULL, 'running', NULL, NULL, '2026-12-31 00:14:32.004761');
INSERT INTO dq.dq_run_log VALUES ('b1c4a6fc3ab041008025f525e8e6cac8', 'rules', 'shop', 'orders', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:31.979387', 0.337, 'success', NULL, '{"dq_run_id": "b1c4a6fc3ab041008025f525e8e6cac8", "error_table": "dq.dq_errors_shop_orders", "rows_checked": 5, "rows_failed": 1, "rows_held": 1, "rows_released": 1, "errors": 1, "warnings": 0, "rows_waiting": 0, "new_errors": 0, "resolved_errors": 1, "rules_failed": []}', '2026-12-31 00:14:32.317314');
INSERT INTO dq.dq_run_log VALUES ('cb6d58b85ab44b33b5e318818854b1e0', 'rules', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:32.365576', NULL, 'running', NULL, NULL, '2026-12-31 00:14:32.366707');
INSERT INTO dq.dq_run_log VALUES ('cb6d58b85ab44b33b5e318818854b1e0', 'rules', 'shop', 'orders', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:32.365576', NULL, 'running', NULL, NULL, '2026-12-31 00:14:32.374195');
INSERT INTO dq.dq_run_log VALUES ('cb6d58b85ab44b33b5e318818854b1e0', 'rules', 'shop', 'orders', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:32.365576', 0.179, 'success', NULL, '{"dq_run_id": "cb6d58b85ab44b33b5e318818854b1e0", "error_table": "dq.dq_errors_shop_orders", "rows_checked": 5, "rows_failed": 1, "rows_held": 1, "rows_released": 0, "errors": 1, "warnings": 0, "rows_waiting": 0, "new_errors": 0, "resolved_errors": 0, "rules_failed": []}', '2026-12-31 00:14:32.544718');
INSERT INTO dq.dq_run_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'catalog', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:32.655713', NULL, 'running', NULL, NULL, '2026-12-31 00:14:32.658713');
INSERT INTO dq.dq_run_log VALUES ('a9195171e6d547d28726e268eafa67f3', 'catalog', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:32.655713', 0.083, 'success', NULL, '{"dq_run_id": "a9195171e6d547d28726e268eafa67f3", "tables": 3, "columns": 9, "added": 9, "dropped": 0, "retyped": 0}', '2026-12-31 00:14:32.738717');
INSERT INTO dq.dq_run_log VALUES ('c592e8259a3340a4a6b1461b956c4113', 'date_plan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:32.767194', NULL, 'running', NULL, NULL, '2026-12-31 00:14:32.768022');
INSERT INTO dq.dq_run_log VALUES ('c592e8259a3340a4a6b1461b956c4113', 'date_plan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:32.767194', 0.104, 'success', NULL, '{"dq_run_id": "c592e8259a3340a4a6b1461b956c4113", "tables_due": 3, "tables": 3, "columns": 3, "chunks": 1}', '2026-12-31 00:14:32.870993');
INSERT INTO dq.dq_run_log VALUES ('6d88e475d1b84e17a3725a2f57141ee6', 'date_scan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:32.907907', NULL, 'running', NULL, NULL, '2026-12-31 00:14:32.910216');
INSERT INTO dq.dq_run_log VALUES ('6d88e475d1b84e17a3725a2f57141ee6', 'date_scan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:32.907907', 0.055, 'success', NULL, '{"dq_run_id": "6d88e475d1b84e17a3725a2f57141ee6", "columns_scanned": 3, "tables_failed": 0, "tables_left": 0}', '2026-12-31 00:14:32.963454');
INSERT INTO dq.dq_run_log VALUES ('ade07110294e4c6e8bc283afd35e22cd', 'date_summary', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:32.98736', NULL, 'running', NULL, NULL, '2026-12-31 00:14:32.9907');
INSERT INTO dq.dq_run_log VALUES ('ade07110294e4c6e8bc283afd35e22cd', 'date_summary', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:32.98736', 0.034, 'success', NULL, '{"dq_run_id": "ade07110294e4c6e8bc283afd35e22cd", "columns_scanned": 3, "tables_failed": 0, "tables_left": 0, "findings": 3, "new_findings": 3, "failed_tables": []}', '2026-12-31 00:14:33.021098');
INSERT INTO dq.dq_run_log VALUES ('c80d710968c44129be02914a9fb881c7', 'profile', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:33.050491', NULL, 'running', NULL, NULL, '2026-12-31 00:14:33.054681');
INSERT INTO dq.dq_run_log VALUES ('c80d710968c44129be02914a9fb881c7', 'profile', 'shop', 'people', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:33.050491', NULL, 'running', NULL, NULL, '2026-12-31 00:14:33.11474');
INSERT INTO dq.dq_run_log VALUES ('c80d710968c44129be02914a9fb881c7', 'profile', 'shop', 'people', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:33.050491', 0.171, 'success', NULL, '{"dq_run_id": "c80d710968c44129be02914a9fb881c7", "columns": 3, "rows": 2, "drift": 0}', '2026-12-31 00:14:33.221224');
INSERT INTO dq.dq_run_log VALUES ('abed43f06bc345858f5f86a4843df49f', 'history', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:33.27482', NULL, 'running', NULL, NULL, '2026-12-31 00:14:33.275562');
INSERT INTO dq.dq_run_log VALUES ('abed43f06bc345858f5f86a4843df49f', 'history', 'shop', 'cities', NULL, 'test', NULL, -1, NULL, NULL, NULL, '2024-01-01 00:00:00', '2026-12-31 00:14:33.27482', NULL, 'running', NULL, NULL, '2026-12-31 00:14:33.279725');
INSERT INTO dq.dq_run_log VALUES ('abed43f06bc345858f5f86a4843df49f', 'history', 'shop', 'cities', NULL, 'test', NULL, -1, NULL, NULL, NULL, '2024-01-01 00:00:00', '2026-12-31 00:14:33.27482', 0.133, 'success', NULL, '{"dq_run_id": "abed43f06bc345858f5f86a4843df49f", "rows_written": 2}', '2026-12-31 00:14:33.407843');
INSERT INTO dq.dq_run_log VALUES ('59ff92c27d9f4500a768de9d22d8da57', 'scrub', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:33.459822', NULL, 'running', NULL, NULL, '2026-12-31 00:14:33.461523');
INSERT INTO dq.dq_run_log VALUES ('59ff92c27d9f4500a768de9d22d8da57', 'scrub', 'shop', 'people', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:33.459822', NULL, 'running', NULL, NULL, '2026-12-31 00:14:33.520628');
INSERT INTO dq.dq_run_log VALUES ('59ff92c27d9f4500a768de9d22d8da57', 'scrub', 'shop', 'people', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:33.459822', 0.224, 'success', NULL, '{"dq_run_id": "59ff92c27d9f4500a768de9d22d8da57", "rows_changed": 1, "cells_changed": 1, "applied": true}', '2026-12-31 00:14:33.684265');
INSERT INTO dq.dq_run_log VALUES ('7ef2c345b29d496096ef01bc37f426b3', 'history', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:33.731109', NULL, 'running', NULL, NULL, '2026-12-31 00:14:33.732023');
INSERT INTO dq.dq_run_log VALUES ('7ef2c345b29d496096ef01bc37f426b3', 'history', 'shop', 'cities', NULL, 'test', NULL, -1, NULL, NULL, NULL, '2024-01-02 00:00:00', '2026-12-31 00:14:33.731109', NULL, 'running', NULL, NULL, '2026-12-31 00:14:33.734038');
INSERT INTO dq.dq_run_log VALUES ('7ef2c345b29d496096ef01bc37f426b3', 'history', 'shop', 'cities', NULL, 'test', NULL, -1, NULL, NULL, NULL, '2024-01-02 00:00:00', '2026-12-31 00:14:33.731109', 0.097, 'success', NULL, '{"dq_run_id": "7ef2c345b29d496096ef01bc37f426b3", "rows_written": 2}', '2026-12-31 00:14:33.82844');
INSERT INTO dq.dq_run_log VALUES ('d286621919db4500b715b4646780b07e', 'catalog', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:33.858672', NULL, 'running', NULL, NULL, '2026-12-31 00:14:33.859536');
INSERT INTO dq.dq_run_log VALUES ('d286621919db4500b715b4646780b07e', 'catalog', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:33.858672', 0.023, 'success', NULL, '{"dq_run_id": "d286621919db4500b715b4646780b07e", "tables": 3, "columns": 12, "added": 4, "dropped": 1, "retyped": 0}', '2026-12-31 00:14:33.881941');
INSERT INTO dq.dq_run_log VALUES ('33ef0082aa994d92bc46cdf3863ef4ab', 'date_plan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:33.908884', NULL, 'running', NULL, NULL, '2026-12-31 00:14:33.909571');
INSERT INTO dq.dq_run_log VALUES ('33ef0082aa994d92bc46cdf3863ef4ab', 'date_plan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:33.908884', 0.027, 'success', NULL, '{"dq_run_id": "33ef0082aa994d92bc46cdf3863ef4ab", "tables_due": 3, "tables": 3, "columns": 4, "chunks": 1}', '2026-12-31 00:14:33.936087');
INSERT INTO dq.dq_run_log VALUES ('fd9bd76aa6214abcbd10971eef9f230f', 'date_scan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:33.956392', NULL, 'running', NULL, NULL, '2026-12-31 00:14:33.957159');
INSERT INTO dq.dq_run_log VALUES ('fd9bd76aa6214abcbd10971eef9f230f', 'date_scan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:33.956392', 0.342, 'success', NULL, '{"dq_run_id": "fd9bd76aa6214abcbd10971eef9f230f", "columns_scanned": 4, "tables_failed": 0, "tables_left": 0}', '2026-12-31 00:14:34.29831');
INSERT INTO dq.dq_run_log VALUES ('2e1fcd1bfc49434080cdcdbfcb909da4', 'date_summary', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:34.335518', NULL, 'running', NULL, NULL, '2026-12-31 00:14:34.339602');
INSERT INTO dq.dq_run_log VALUES ('2e1fcd1bfc49434080cdcdbfcb909da4', 'date_summary', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:34.335518', 0.031, 'success', NULL, '{"dq_run_id": "2e1fcd1bfc49434080cdcdbfcb909da4", "columns_scanned": 4, "tables_failed": 0, "tables_left": 0, "findings": 1, "new_findings": 0, "failed_tables": []}', '2026-12-31 00:14:34.366777');
INSERT INTO dq.dq_run_log VALUES ('f117de00fb804e5ea60b411ad2adfa2c', 'profile', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:34.404129', NULL, 'running', NULL, NULL, '2026-12-31 00:14:34.405249');
INSERT INTO dq.dq_run_log VALUES ('f117de00fb804e5ea60b411ad2adfa2c', 'profile', 'shop', 'people', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:34.404129', NULL, 'running', NULL, NULL, '2026-12-31 00:14:34.420474');
INSERT INTO dq.dq_run_log VALUES ('f117de00fb804e5ea60b411ad2adfa2c', 'profile', 'shop', 'people', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:34.404129', 0.131, 'success', NULL, '{"dq_run_id": "f117de00fb804e5ea60b411ad2adfa2c", "columns": 3, "rows": 2, "drift": 2}', '2026-12-31 00:14:34.535229');
INSERT INTO dq.dq_run_log VALUES ('90e0569eae7d44e0a238ec7738cb2ef5', 'rules', NULL, NULL, NULL, 'visits', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:34.592699', NULL, 'running', NULL, NULL, '2026-12-31 00:14:34.599394');
INSERT INTO dq.dq_run_log VALUES ('90e0569eae7d44e0a238ec7738cb2ef5', 'rules', 'shop', 'visits', NULL, 'visits', NULL, -1, NULL, NULL, '2024-01-08 00:00:00', '2024-01-09 00:00:00', '2026-12-31 00:14:34.592699', NULL, 'running', NULL, NULL, '2026-12-31 00:14:34.628675');
INSERT INTO dq.dq_run_log VALUES ('90e0569eae7d44e0a238ec7738cb2ef5', 'rules', 'shop', 'visits', NULL, 'visits', NULL, -1, NULL, NULL, '2024-01-08 00:00:00', '2024-01-09 00:00:00', '2026-12-31 00:14:34.592699', 0.099, 'success', NULL, '{"dq_run_id": "90e0569eae7d44e0a238ec7738cb2ef5", "error_table": null, "rows_checked": 1, "rows_failed": 0, "rows_held": 0, "rows_released": 0, "errors": 0, "warnings": 0, "rows_waiting": 0, "new_errors": 0, "resolved_errors": 0, "rules_failed": []}', '2026-12-31 00:14:34.692346');
INSERT INTO dq.dq_run_log VALUES ('17800c6c18194f85848c3f8e692ae013', 'rules', NULL, NULL, NULL, 'visits', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:34.744592', NULL, 'running', NULL, NULL, '2026-12-31 00:14:34.747167');
INSERT INTO dq.dq_run_log VALUES ('17800c6c18194f85848c3f8e692ae013', 'rules', 'shop', 'visits', NULL, 'visits', NULL, -1, NULL, NULL, '2024-01-09 00:00:00', '2024-01-10 00:00:00', '2026-12-31 00:14:34.744592', NULL, 'running', NULL, NULL, '2026-12-31 00:14:34.768157');
INSERT INTO dq.dq_run_log VALUES ('17800c6c18194f85848c3f8e692ae013', 'rules', 'shop', 'visits', NULL, 'visits', NULL, -1, NULL, NULL, '2024-01-09 00:00:00', '2024-01-10 00:00:00', '2026-12-31 00:14:34.744592', 0.072, 'success', NULL, '{"dq_run_id": "17800c6c18194f85848c3f8e692ae013", "error_table": null, "rows_checked": 1, "rows_failed": 1, "rows_held": 0, "rows_released": 0, "errors": 1, "warnings": 0, "rows_waiting": 0, "new_errors": 0, "resolved_errors": 0, "rules_failed": []}', '2026-12-31 00:14:34.816737');
INSERT INTO dq.dq_run_log VALUES ('c0b7c89f79b24870a4373a52cea6e558', 'catalog', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:34.886825', NULL, 'running', NULL, NULL, '2026-12-31 00:14:34.888328');
INSERT INTO dq.dq_run_log VALUES ('c0b7c89f79b24870a4373a52cea6e558', 'catalog', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:34.886825', 0.036, 'success', NULL, '{"dq_run_id": "c0b7c89f79b24870a4373a52cea6e558", "tables": 5, "columns": 15, "added": 3, "dropped": 0, "retyped": 0}', '2026-12-31 00:14:34.923391');
INSERT INTO dq.dq_run_log VALUES ('3a20c78461e64d7497d8426df8b5ebf0', 'date_plan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:34.955333', NULL, 'running', NULL, NULL, '2026-12-31 00:14:34.956228');
INSERT INTO dq.dq_run_log VALUES ('3a20c78461e64d7497d8426df8b5ebf0', 'date_plan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:34.955333', 0.018, 'success', NULL, '{"dq_run_id": "3a20c78461e64d7497d8426df8b5ebf0", "tables_due": 2, "tables": 2, "columns": 2, "chunks": 1}', '2026-12-31 00:14:34.973705');
INSERT INTO dq.dq_run_log VALUES ('cae047e1dddd42a0a60c93752f2f02c7', 'date_scan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:35.010747', NULL, 'running', NULL, NULL, '2026-12-31 00:14:35.012275');
INSERT INTO dq.dq_run_log VALUES ('cae047e1dddd42a0a60c93752f2f02c7', 'date_scan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:35.010747', 0.06, 'success', NULL, '{"dq_run_id": "cae047e1dddd42a0a60c93752f2f02c7", "columns_scanned": 1, "tables_failed": 1, "tables_left": 0}', '2026-12-31 00:14:35.070842');
INSERT INTO dq.dq_run_log VALUES ('70ee2c9d2df3423fb680943217201289', 'date_summary', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:35.103313', NULL, 'running', NULL, NULL, '2026-12-31 00:14:35.10424');
INSERT INTO dq.dq_run_log VALUES ('70ee2c9d2df3423fb680943217201289', 'date_summary', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:35.103313', 0.032, 'success', 'Tables that could not be read, and so were not scanned: 1.', '{"dq_run_id": "70ee2c9d2df3423fb680943217201289", "columns_scanned": 1, "tables_failed": 1, "tables_left": 0, "findings": 1, "new_findings": 0, "failed_tables": ["shop.unreadable"]}', '2026-12-31 00:14:35.135656');
INSERT INTO dq.dq_run_log VALUES ('3cc03ed4abdb433caa6eb2f4e52dd6fe', 'scrub', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:35.256217', NULL, 'running', NULL, NULL, '2026-12-31 00:14:35.259239');
INSERT INTO dq.dq_run_log VALUES ('3cc03ed4abdb433caa6eb2f4e52dd6fe', 'scrub', 'shop', 'contacts', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:35.256217', NULL, 'running', NULL, NULL, '2026-12-31 00:14:35.271828');
INSERT INTO dq.dq_run_log VALUES ('3cc03ed4abdb433caa6eb2f4e52dd6fe', 'scrub', 'shop', 'contacts', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:35.256217', 0.278, 'success', NULL, '{"dq_run_id": "3cc03ed4abdb433caa6eb2f4e52dd6fe", "rows_changed": 2, "cells_changed": 2, "applied": false}', '2026-12-31 00:14:35.533966');
INSERT INTO dq.dq_run_log VALUES ('92ef2a271e5a4061b5ac2fad42c0b1be', 'rules', NULL, NULL, NULL, 'parcels', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:35.652687', NULL, 'running', NULL, NULL, '2026-12-31 00:14:35.65355');
INSERT INTO dq.dq_run_log VALUES ('92ef2a271e5a4061b5ac2fad42c0b1be', 'rules', 'shop', 'parcels', NULL, 'parcels', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:35.652687', NULL, 'running', NULL, NULL, '2026-12-31 00:14:35.659287');
INSERT INTO dq.dq_run_log VALUES ('92ef2a271e5a4061b5ac2fad42c0b1be', 'rules', 'shop', 'parcels', NULL, 'parcels', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:35.652687', 0.152, 'success', NULL, '{"dq_run_id": "92ef2a271e5a4061b5ac2fad42c0b1be", "error_table": "dq.dq_errors_shop_parcels", "rows_checked": 3, "rows_failed": 2, "rows_held": 0, "rows_released": 0, "errors": 2, "warnings": 0, "rows_waiting": 0, "new_errors": 2, "resolved_errors": 0, "rules_failed": []}', '2026-12-31 00:14:35.805671');
INSERT INTO dq.dq_run_log VALUES ('e9f05db075f344d7a72b2d90c2225ff4', 'rules', NULL, NULL, NULL, 'parcels', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:35.962193', NULL, 'running', NULL, NULL, '2026-12-31 00:14:35.963604');
INSERT INTO dq.dq_run_log VALUES ('e9f05db075f344d7a72b2d90c2225ff4', 'rules', 'shop', 'parcels', NULL, 'parcels', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:35.962193', NULL, 'running', NULL, NULL, '2026-12-31 00:14:35.973309');
INSERT INTO dq.dq_run_log VALUES ('e9f05db075f344d7a72b2d90c2225ff4', 'rules', 'shop', 'parcels', NULL, 'parcels', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:35.962193', 0.211, 'success', NULL, '{"dq_run_id": "e9f05db075f344d7a72b2d90c2225ff4", "error_table": "dq.dq_errors_shop_parcels", "rows_checked": 3, "rows_failed": 1, "rows_held": 0, "rows_released": 0, "errors": 1, "warnings": 0, "rows_waiting": 0, "new_errors": 0, "resolved_errors": 0, "rules_failed": []}', '2026-12-31 00:14:36.174124');
INSERT INTO dq.dq_run_log VALUES ('7d6b6ab131f0476599103f52698d31e7', 'history', NULL, NULL, NULL, 'beliefs', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:36.211571', NULL, 'running', NULL, NULL, '2026-12-31 00:14:36.21313');
INSERT INTO dq.dq_run_log VALUES ('7d6b6ab131f0476599103f52698d31e7', 'history', 'shop', 'beliefs', NULL, 'beliefs', NULL, -1, NULL, NULL, NULL, '2023-12-31 23:00:00', '2026-12-31 00:14:36.211571', NULL, 'running', NULL, NULL, '2026-12-31 00:14:36.216475');
INSERT INTO dq.dq_run_log VALUES ('7d6b6ab131f0476599103f52698d31e7', 'history', 'shop', 'beliefs', NULL, 'beliefs', NULL, -1, NULL, NULL, NULL, '2023-12-31 23:00:00', '2026-12-31 00:14:36.211571', 0.091, 'success', NULL, '{"dq_run_id": "7d6b6ab131f0476599103f52698d31e7", "rows_written": 2}', '2026-12-31 00:14:36.302772');
INSERT INTO dq.dq_run_log VALUES ('a4742072fcf740da993ac696366a7348', 'history', NULL, NULL, NULL, 'beliefs', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:36.371162', NULL, 'running', NULL, NULL, '2026-12-31 00:14:36.375494');
INSERT INTO dq.dq_run_log VALUES ('a4742072fcf740da993ac696366a7348', 'history', 'shop', 'beliefs', NULL, 'beliefs', NULL, -1, NULL, NULL, NULL, '2024-01-01 23:00:00', '2026-12-31 00:14:36.371162', NULL, 'running', NULL, NULL, '2026-12-31 00:14:36.384267');
INSERT INTO dq.dq_run_log VALUES ('a4742072fcf740da993ac696366a7348', 'history', 'shop', 'beliefs', NULL, 'beliefs', NULL, -1, NULL, NULL, NULL, '2024-01-01 23:00:00', '2026-12-31 00:14:36.371162', 0.28, 'success', NULL, '{"dq_run_id": "a4742072fcf740da993ac696366a7348", "rows_written": 3}', '2026-12-31 00:14:36.651386');
INSERT INTO dq.dq_run_log VALUES ('c99c53349e2f4d7ea19fb90a2764804a', 'prune', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:36.687492', NULL, 'running', NULL, NULL, '2026-12-31 00:14:36.691463');
INSERT INTO dq.dq_run_log VALUES ('c99c53349e2f4d7ea19fb90a2764804a', 'prune', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-31 00:14:36.687492', 0.525, 'success', NULL, '{"dq_run_id": "c99c53349e2f4d7ea19fb90a2764804a", "rows_removed": 0}', '2026-12-31 00:14:37.212325');

INSERT INTO dq.dq_seen_shop_contacts_82824caf VALUES (2, 'a2738c2fc1c0beb9920aa217677b4277d9a8', '3cc03ed4abdb433caa6eb2f4e52dd6fe', '2026-12-31 00:14:35.308313');
INSERT INTO dq.dq_seen_shop_contacts_82824caf VALUES (1, 'a2738c82e335f7ac0e0aa2171fe65d1d1bed', '3cc03ed4abdb433caa6eb2f4e52dd6fe', '2026-12-31 00:14:35.308313');

INSERT INTO dq.dq_states_shop_parcels VALUES (1, 1, 1);
INSERT INTO dq.dq_states_shop_parcels VALUES (3, 6, 1);
INSERT INTO dq.dq_states_shop_parcels VALUES (2, 1, 1);

INSERT INTO dq.dq_store VALUES (2);

INSERT INTO dq.dq_store_migrations VALUES (2, 'register the per-table objects', '2026-12-31 00:14:31.532235');
INSERT INTO dq.dq_store_migrations VALUES (2, 'give the tables a replica identity', '2026-12-31 00:14:31.532235');
INSERT INTO dq.dq_store_migrations VALUES (2, 'record the zones of history targets', '2026-12-31 00:14:31.532235');
INSERT INTO dq.dq_store_migrations VALUES (2, 'record what started each history load', '2026-12-31 00:14:31.532235');
INSERT INTO dq.dq_store_migrations VALUES (2, 'add owners and tags to the results of rules', '2026-12-31 00:14:31.532235');
INSERT INTO dq.dq_store_migrations VALUES (2, 'add sources and late rows to the results of rules', '2026-12-31 00:14:31.532235');
INSERT INTO dq.dq_store_migrations VALUES (2, 'tie cleanings to their previews, and explain skipped cells', '2026-12-31 00:14:31.532235');
INSERT INTO dq.dq_store_migrations VALUES (2, 'show only the last try''s results', '2026-12-31 00:14:31.532235');
INSERT INTO dq.dq_store_migrations VALUES (2, 'name the task and the rule of each error', '2026-12-31 00:14:31.532235');
INSERT INTO dq.dq_store_migrations VALUES (2, 'record the columns that users added to dq_rules', '2026-12-31 00:14:31.532235');
INSERT INTO dq.dq_store_migrations VALUES (2, 'add the fields of table rules to dq_rules', '2026-12-31 00:14:31.532235');
INSERT INTO dq.dq_store_migrations VALUES (2, 'add owners and tags to dq_rules', '2026-12-31 00:14:31.532235');
INSERT INTO dq.dq_store_migrations VALUES (2, 'add groups to holds and revokers to waivers', '2026-12-31 00:14:31.532235');
INSERT INTO dq.dq_store_migrations VALUES (2, 'count the rows that a NULL expression changes', '2026-12-31 00:14:31.532235');

INSERT INTO dq.dq_store_objects VALUES ('errors', NULL, 'dq_errors_shop_orders', 'shop', 'orders', '2026-12-31 00:14:31.629418');
INSERT INTO dq.dq_store_objects VALUES ('holds', NULL, 'dq_holds_shop_orders', 'shop', 'orders', '2026-12-31 00:14:31.631933');
INSERT INTO dq.dq_store_objects VALUES ('event log', NULL, 'dq_trail_shop_orders', 'shop', 'orders', '2026-12-31 00:14:31.633629');
INSERT INTO dq.dq_store_objects VALUES ('held view', NULL, 'dq_held_shop_orders', 'shop', 'orders', '2026-12-31 00:14:31.638855');
INSERT INTO dq.dq_store_objects VALUES ('change log', NULL, 'dq_changes_shop_people_06511884', 'shop', 'people', '2026-12-31 00:14:33.538582');
INSERT INTO dq.dq_store_objects VALUES ('row digests', NULL, 'dq_digests_shop_people_06511884', 'shop', 'people', '2026-12-31 00:14:33.546211');
INSERT INTO dq.dq_store_objects VALUES ('undo log', NULL, 'dq_history_undo_43037a0695a1976e', 'shop', 'cities', '2026-12-31 00:14:33.745748');
INSERT INTO dq.dq_store_objects VALUES ('preview log', NULL, 'dq_preview_shop_contacts_82824caf', 'shop', 'contacts', '2026-12-31 00:14:35.289859');
INSERT INTO dq.dq_store_objects VALUES ('row digests', NULL, 'dq_seen_shop_contacts_82824caf', 'shop', 'contacts', '2026-12-31 00:14:35.293612');
INSERT INTO dq.dq_store_objects VALUES ('errors', NULL, 'dq_errors_shop_parcels', 'shop', 'parcels', '2026-12-31 00:14:35.690933');
INSERT INTO dq.dq_store_objects VALUES ('holds', NULL, 'dq_holds_shop_parcels', 'shop', 'parcels', '2026-12-31 00:14:35.69291');
INSERT INTO dq.dq_store_objects VALUES ('event log', NULL, 'dq_trail_shop_parcels', 'shop', 'parcels', '2026-12-31 00:14:35.694266');
INSERT INTO dq.dq_store_objects VALUES ('statuses', NULL, 'dq_states_shop_parcels', 'shop', 'parcels', '2026-12-31 00:14:35.695737');
INSERT INTO dq.dq_store_objects VALUES ('held view', NULL, 'dq_held_shop_parcels', 'shop', 'parcels', '2026-12-31 00:14:35.699419');
INSERT INTO dq.dq_store_objects VALUES ('undo log', NULL, 'dq_history_undo_010f979a79155039', 'shop', 'beliefs', '2026-12-31 00:14:36.429507');

INSERT INTO dq.dq_task_claim_log VALUES ('shop', 'orders', 'test', '{"task": "test", "layout": ["status", 6, 7, ["customer"], ["booked"], null], "definitions": {"positive": "060e42a7b5e1ad81"}, "rules": [{"id": "positive", "column": "amount", "check": "range", "min": 0}], "where": null, "source": null, "since": ["c28f460429af49f0b9edfb0b0f912bb1", "2026-12-31T00:14:31.608963"], "names_error_table": false, "suffix": "shop_orders", "former_names": [], "is_changing": false}', '2026-12-31 00:14:31.642029');
INSERT INTO dq.dq_task_claim_log VALUES ('shop', 'parcels', 'parcels', '{"task": "parcels", "layout": [null, 6, 7, [], [], "good_parcels"], "definitions": {"positive": "060e42a7b5e1ad81"}, "rules": [{"id": "positive", "table": "shop.parcels", "column": "amount", "check": "range", "min": "0"}], "where": null, "source": "dq_rules", "since": ["92ef2a271e5a4061b5ac2fad42c0b1be", "2026-12-31T00:14:35.670315"], "names_error_table": false, "suffix": "shop_parcels", "former_names": [], "is_changing": false}', '2026-12-31 00:14:35.70246');

INSERT INTO dq.dq_trail_shop_orders VALUES (5, 'b1c4a6fc3ab041008025f525e8e6cac8', 'released', 1);

INSERT INTO shop.beliefs VALUES (1, '2024-01-01', '9999-12-31', '2024-01-01 00:00:00', '9999-12-31 23:59:59', 'Ann', ' Oslo');
INSERT INTO shop.beliefs VALUES (2, '2024-01-01', '9999-12-31', '2024-01-01 00:00:00', '2024-01-01 23:59:59', 'Bob', ' Rome');
INSERT INTO shop.beliefs VALUES (2, '2024-01-01', '2024-01-01', '2024-01-02 00:00:00', '9999-12-31 23:59:59', 'Bob', ' Rome');
INSERT INTO shop.beliefs VALUES (2, '2024-01-02', '9999-12-31', '2024-01-02 00:00:00', '9999-12-31 23:59:59', 'Bo', ' Rome');

INSERT INTO shop.cities VALUES (2, '2024-01-01', '9999-12-31', 'Rome');
INSERT INTO shop.cities VALUES (1, '2024-01-01', '2024-01-01', ' Oslo');
INSERT INTO shop.cities VALUES (1, '2024-01-02', '9999-12-31', 'Oslo');

INSERT INTO shop.contacts VALUES (1, 'Ann', ' Oslo');
INSERT INTO shop.contacts VALUES (2, 'Bo', ' Rome');

INSERT INTO shop.orders VALUES (3, 'c', '2024-01-01 12:00:00', -3, 6);
INSERT INTO shop.orders VALUES (4, 'c', '2024-01-02 12:00:00', 5, 7);
INSERT INTO shop.orders VALUES (2, 'b', '2024-01-01 12:00:00', -2, 1);
INSERT INTO shop.orders VALUES (5, 'a', '2024-01-02 12:00:00', 5, 1);
INSERT INTO shop.orders VALUES (1, 'a', '2024-01-01 12:00:00', 1, 1);

INSERT INTO shop.parcels VALUES (1, 1);
INSERT INTO shop.parcels VALUES (2, -2);
INSERT INTO shop.parcels VALUES (3, -3);

INSERT INTO shop.people VALUES (1, 'Oslo', '9999-01-01');
INSERT INTO shop.people VALUES (2, 'Rome', NULL);

INSERT INTO shop.visits VALUES ('2024-01-01', 'home');
INSERT INTO shop.visits VALUES ('2024-01-02', 'home');
INSERT INTO shop.visits VALUES ('2024-01-03', 'home');
INSERT INTO shop.visits VALUES ('2024-01-04', 'home');
INSERT INTO shop.visits VALUES ('2024-01-05', 'home');
INSERT INTO shop.visits VALUES ('2024-01-06', 'home');
INSERT INTO shop.visits VALUES ('2024-01-07', 'home');
INSERT INTO shop.visits VALUES ('2024-01-08', 'home');
INSERT INTO shop.visits VALUES ('2024-01-09', '?home');
INSERT INTO shop.visits VALUES ('2024-01-10', 'home');
