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

CREATE TABLE dq.dq_catalog_table_log (
    dq_run_id text,
    schema_name text,
    table_name text,
    change_type text,
    table_type text,
    row_estimate bigint,
    logged_at timestamp without time zone
);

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

CREATE TABLE dq.dq_cleaning_log (
    dq_run_id text,
    schema_name text,
    table_name text,
    run_mode text,
    undo_run_id text,
    change_table text,
    key_columns text,
    sql_text text,
    logged_at timestamp without time zone
);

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

CREATE VIEW dq.dq_cleaning_results AS
 SELECT dq_ranked.dq_run_id,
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
  WHERE (dq_ranked.dq_recency <= 1);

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
    logged_at timestamp without time zone
);

CREATE VIEW dq.dq_cleanings AS
 SELECT dq_ranked.dq_run_id,
    dq_ranked.schema_name,
    dq_ranked.table_name,
    dq_ranked.run_mode,
    dq_ranked.undo_run_id,
    dq_ranked.change_table,
    dq_ranked.key_columns,
    dq_ranked.sql_text,
    dq_ranked.logged_at
   FROM ( SELECT dq_cleaning_log.dq_run_id,
            dq_cleaning_log.schema_name,
            dq_cleaning_log.table_name,
            dq_cleaning_log.run_mode,
            dq_cleaning_log.undo_run_id,
            dq_cleaning_log.change_table,
            dq_cleaning_log.key_columns,
            dq_cleaning_log.sql_text,
            dq_cleaning_log.logged_at,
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
    dq_samples.logged_at
   FROM (( SELECT dq_ranked.dq_run_id,
            dq_ranked.schema_name,
            dq_ranked.table_name,
            dq_ranked.row_key,
            dq_ranked.column_name,
            dq_ranked.old_value,
            dq_ranked.new_value,
            dq_ranked.rule_ids,
            dq_ranked.outcome,
            dq_ranked.logged_at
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
                    rank() OVER (PARTITION BY dq_cleaning_sample_log.dq_run_id ORDER BY dq_cleaning_sample_log.logged_at DESC) AS dq_recency
                   FROM dq.dq_cleaning_sample_log) dq_ranked
          WHERE (dq_ranked.dq_recency <= 1)) dq_samples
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
    logged_at timestamp without time zone
);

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
    dq_last.logged_at AS last_checked_at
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
            dq_ranked.logged_at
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
                            dq_date_scan_log.logged_at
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
                            dq_catalog_column_log.logged_at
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
    dq_date_scan_log.table_filter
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

CREATE TABLE dq.dq_date_failure_log (
    schema_name text,
    table_name text,
    dq_run_id text,
    plan_id text,
    reason text,
    logged_at timestamp without time zone
);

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

CREATE TABLE dq.dq_date_value_log (
    scan_id text,
    column_name text,
    date_value text,
    presence_count bigint,
    logged_at timestamp without time zone
);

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
    dq_fingerprint text
);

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
    dq_b0 bigint
);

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
    logged_at timestamp without time zone
);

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
    dq_ranked.logged_at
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
            rank() OVER (PARTITION BY dq_history_load_log.dq_run_id ORDER BY dq_history_load_log.logged_at DESC) AS dq_recency
           FROM dq.dq_history_load_log) dq_ranked
  WHERE (dq_ranked.dq_recency <= 1);

CREATE TABLE dq.dq_history_undo_43037a0695a1976e (
    dq_k0 bigint,
    dq_a0 text,
    dq_from date,
    dq_to date,
    dq_existed bigint
);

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

CREATE VIEW dq.dq_profiled_tables AS
 SELECT dq_ranked.dq_run_id,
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
  WHERE (dq_ranked.dq_recency <= 1);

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
    logged_at timestamp without time zone
);

CREATE VIEW dq.dq_rule_results AS
 SELECT dq_ranked.dq_run_id,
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
    dq_ranked.logged_at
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
            rank() OVER (PARTITION BY dq_rule_result_log.dq_run_id ORDER BY dq_rule_result_log.logged_at DESC) AS dq_recency
           FROM dq.dq_rule_result_log) dq_ranked
  WHERE (dq_ranked.dq_recency <= 1);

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
    columns text
);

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

CREATE TABLE dq.dq_trail_shop_orders (
    dq_k0 bigint,
    dq_run_id text,
    dq_event text,
    dq_rows bigint
);

CREATE TABLE shop.cities (
    id bigint,
    since date,
    until date,
    city text
);

CREATE TABLE shop.orders (
    id bigint,
    customer text,
    booked timestamp without time zone,
    amount bigint,
    status bigint
);

CREATE TABLE shop.people (
    id bigint,
    city text,
    left_on date
);

INSERT INTO dq.dq_catalog_column_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'shop', 'orders', 'id', 'added', 1, 'bigint', 'integer', NULL, true, false, false, NULL, '2026-12-25 20:20:44.90378');
INSERT INTO dq.dq_catalog_column_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'shop', 'orders', 'customer', 'added', 2, 'text', 'text', NULL, true, false, false, NULL, '2026-12-25 20:20:44.90378');
INSERT INTO dq.dq_catalog_column_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'shop', 'orders', 'booked', 'added', 3, 'timestamp without time zone', 'timestamp', NULL, true, false, false, NULL, '2026-12-25 20:20:44.90378');
INSERT INTO dq.dq_catalog_column_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'shop', 'orders', 'amount', 'added', 4, 'bigint', 'integer', NULL, true, false, false, NULL, '2026-12-25 20:20:44.90378');
INSERT INTO dq.dq_catalog_column_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'shop', 'orders', 'status', 'added', 5, 'bigint', 'integer', NULL, true, false, false, NULL, '2026-12-25 20:20:44.90378');
INSERT INTO dq.dq_catalog_column_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'shop', 'people', 'id', 'added', 1, 'bigint', 'integer', NULL, true, false, false, NULL, '2026-12-25 20:20:44.90378');
INSERT INTO dq.dq_catalog_column_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'shop', 'people', 'city', 'added', 2, 'text', 'text', NULL, true, false, false, NULL, '2026-12-25 20:20:44.90378');
INSERT INTO dq.dq_catalog_column_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'shop', 'people', 'left_on', 'added', 3, 'date', 'date', NULL, true, false, false, NULL, '2026-12-25 20:20:44.90378');
INSERT INTO dq.dq_catalog_column_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'shop', 'gone', 'ends_on', 'added', 1, 'date', 'date', NULL, true, false, false, NULL, '2026-12-25 20:20:44.90378');
INSERT INTO dq.dq_catalog_column_log VALUES ('0eab5e021f7242ed8b4ce297a2457751', 'shop', 'gone', 'ends_on', 'dropped', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'date', '2026-12-25 20:20:46.449919');
INSERT INTO dq.dq_catalog_column_log VALUES ('0eab5e021f7242ed8b4ce297a2457751', 'shop', 'cities', 'id', 'added', 1, 'bigint', 'integer', NULL, true, false, false, NULL, '2026-12-25 20:20:46.449919');
INSERT INTO dq.dq_catalog_column_log VALUES ('0eab5e021f7242ed8b4ce297a2457751', 'shop', 'cities', 'since', 'added', 2, 'date', 'date', NULL, true, false, false, NULL, '2026-12-25 20:20:46.449919');
INSERT INTO dq.dq_catalog_column_log VALUES ('0eab5e021f7242ed8b4ce297a2457751', 'shop', 'cities', 'until', 'added', 3, 'date', 'date', NULL, true, false, false, NULL, '2026-12-25 20:20:46.449919');
INSERT INTO dq.dq_catalog_column_log VALUES ('0eab5e021f7242ed8b4ce297a2457751', 'shop', 'cities', 'city', 'added', 4, 'text', 'text', NULL, true, false, false, NULL, '2026-12-25 20:20:46.449919');

INSERT INTO dq.dq_catalog_scope_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'shop', '{"include":[],"exclude":[]}', '2026-12-25 20:20:44.921888');
INSERT INTO dq.dq_catalog_scope_log VALUES ('0eab5e021f7242ed8b4ce297a2457751', 'shop', '{"include":[],"exclude":[]}', '2026-12-25 20:20:46.455634');

INSERT INTO dq.dq_catalog_table_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'shop', 'orders', 'added', 'table', NULL, '2026-12-25 20:20:44.915002');
INSERT INTO dq.dq_catalog_table_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'shop', 'people', 'added', 'table', NULL, '2026-12-25 20:20:44.915002');
INSERT INTO dq.dq_catalog_table_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'shop', 'gone', 'added', 'table', NULL, '2026-12-25 20:20:44.915002');
INSERT INTO dq.dq_catalog_table_log VALUES ('0eab5e021f7242ed8b4ce297a2457751', 'shop', 'gone', 'dropped', NULL, NULL, '2026-12-25 20:20:46.453511');
INSERT INTO dq.dq_catalog_table_log VALUES ('0eab5e021f7242ed8b4ce297a2457751', 'shop', 'cities', 'added', 'table', NULL, '2026-12-25 20:20:46.453511');

INSERT INTO dq.dq_changes_shop_people_06511884 VALUES (1, 'city', ' Oslo', 'Oslo', 'trim', 'bdc1a7ed7290466ea2e8ed650fb1a2bd', '2026-12-25 20:20:46.004689', NULL);

INSERT INTO dq.dq_checked_table_log VALUES ('shop', 'orders', 'dq.dq_errors_shop_orders', 'dq.dq_held_shop_orders', NULL, 1, 6, 7, 'shop_orders', '{"table": "shop.orders", "key": ["id"], "time_column": "booked", "status_column": "status", "passed_status": 1, "error_status": 6, "held_status": 7, "hold_by": ["customer"], "order_by": [], "passed_view": null}', '2026-12-25 20:20:42.18536');

INSERT INTO dq.dq_cleaning_log VALUES ('bdc1a7ed7290466ea2e8ed650fb1a2bd', 'shop', 'people', 'apply', NULL, 'dq_changes_shop_people_06511884', '["id"]', '-- List what the run has changed so far
CREATE UNLOGGED TABLE "dq"."dq_work_43bc221f_logged" AS
SELECT "dq_changes_shop_people_06511884"."id", "dq_changes_shop_people_06511884"."dq_column", "dq_changes_shop_people_06511884"."dq_old", "dq_changes_shop_people_06511884"."dq_new", "dq_changes_shop_people_06511884"."dq_rules", "dq_changes_shop_people_06511884"."dq_run_id", "dq_changes_shop_people_06511884"."dq_changed_at", "dq_changes_shop_people_06511884"."dq_undone_by" 
FROM "dq"."dq_changes_shop_people_06511884" 
WHERE "dq_changes_shop_people_06511884"."dq_run_id" = ''bdc1a7ed7290466ea2e8ed650fb1a2bd'' AND "dq_changes_shop_people_06511884"."dq_undone_by" IS NULL;
ANALYZE "dq"."dq_work_43bc221f_logged";

-- Make room for the cells that are cleaned already
CREATE UNLOGGED TABLE "dq"."dq_work_43bc221f_earlier" ("id" bigint, "dq_column" TEXT, "dq_old" TEXT, "dq_new" TEXT, "dq_rules" TEXT, "dq_run_id" TEXT, "dq_changed_at" TIMESTAMP, "dq_undone_by" TEXT);
ANALYZE "dq"."dq_work_43bc221f_earlier";

-- On a retry, list the cells that are cleaned already
INSERT INTO "dq"."dq_work_43bc221f_earlier" ("id", "dq_column", "dq_old", "dq_new", "dq_rules", "dq_run_id", "dq_changed_at", "dq_undone_by") SELECT "dq_work_43bc221f_logged"."id", "dq_work_43bc221f_logged"."dq_column", "dq_work_43bc221f_logged"."dq_old", "dq_work_43bc221f_logged"."dq_new", "dq_work_43bc221f_logged"."dq_rules", "dq_work_43bc221f_logged"."dq_run_id", "dq_work_43bc221f_logged"."dq_changed_at", "dq_work_43bc221f_logged"."dq_undone_by" 
FROM "dq"."dq_work_43bc221f_logged" JOIN (SELECT "dq_changes_shop_people_06511884"."id" AS "id", "dq_changes_shop_people_06511884"."dq_column" AS "dq_column", max("dq_changes_shop_people_06511884"."dq_changed_at") AS "dq_changed_at" 
FROM "dq"."dq_changes_shop_people_06511884" JOIN "shop"."people" ON "dq_changes_shop_people_06511884"."id" = "people"."id" 
WHERE "dq_changes_shop_people_06511884"."dq_column" = ''city'' AND (ARRAY[(CAST(CAST("people"."city" AS TEXT) AS TEXT) COLLATE "C"), NULL] = ARRAY[(CAST(CAST("dq_changes_shop_people_06511884"."dq_new" AS TEXT) AS TEXT) COLLATE "C"), NULL]) GROUP BY "dq_changes_shop_people_06511884"."id", "dq_changes_shop_people_06511884"."dq_column") AS "dq_written" ON "dq_work_43bc221f_logged"."id" = "dq_written"."id" AND "dq_work_43bc221f_logged"."dq_column" = "dq_written"."dq_column" AND "dq_written"."dq_changed_at" >= "dq_work_43bc221f_logged"."dq_changed_at" 
WHERE NOT (EXISTS (SELECT 1 AS "anon_1" 
FROM "dq"."dq_work_43bc221f_logged" AS "dq_later" 
WHERE "dq_later"."id" = "dq_work_43bc221f_logged"."id" AND "dq_later"."dq_column" = "dq_work_43bc221f_logged"."dq_column" AND "dq_later"."dq_changed_at" > "dq_work_43bc221f_logged"."dq_changed_at"));
ANALYZE "dq"."dq_work_43bc221f_earlier";

-- Find the rows that a rule may change
CREATE UNLOGGED TABLE "dq"."dq_work_43bc221f_rows0" AS
SELECT "people"."id", "people"."city", CAST("people"."city" AS TEXT) AS "dq_value0", CAST('''' AS TEXT) AS "dq_rules0", coalesce("dq_done"."dq_done0", 0) AS "dq_ended0" 
FROM "shop"."people" LEFT OUTER JOIN (SELECT "dq_work_43bc221f_earlier"."id" AS "dq_key0", max(CASE WHEN ("dq_work_43bc221f_earlier"."dq_column" IN (''city'')) THEN 1 ELSE 0 END) AS "dq_done0" 
FROM "dq"."dq_work_43bc221f_earlier" GROUP BY "dq_work_43bc221f_earlier"."id") AS "dq_done" ON "people"."id" = "dq_done"."dq_key0" 
WHERE (1 = 1) AND CASE WHEN ((CAST("people"."city" AS TEXT) COLLATE "C") ~ ''^ +'') THEN 1 ELSE 0 END = 1;
ANALYZE "dq"."dq_work_43bc221f_rows0";

-- Run the rules trim
CREATE UNLOGGED TABLE "dq"."dq_work_43bc221f_rows1" AS
SELECT "dq_judged"."id", "dq_judged"."city", CASE "dq_judged"."dq_hit0" WHEN 1 THEN REGEXP_REPLACE((CAST("dq_judged"."dq_value0" AS TEXT) COLLATE "C"), ''(?:^ {1,})'', '''') ELSE "dq_judged"."dq_value0" END AS "dq_value0", CAST(("dq_judged"."dq_rules0" || CASE "dq_judged"."dq_hit0" WHEN 1 THEN '',trim'' ELSE '''' END) AS TEXT) AS "dq_rules0", CASE WHEN ("dq_judged"."dq_hit0" BETWEEN 1 AND 1) THEN 1 ELSE "dq_judged"."dq_ended0" END AS "dq_ended0" 
FROM (SELECT "people"."id" AS "id", "people"."city" AS "city", "people"."dq_value0" AS "dq_value0", "people"."dq_rules0" AS "dq_rules0", "people"."dq_ended0" AS "dq_ended0", CASE WHEN ("people"."dq_ended0" = 1) THEN 0 WHEN ((CAST("people"."dq_value0" AS TEXT) COLLATE "C") ~ ''^ +'') THEN 1 ELSE 0 END AS "dq_hit0" 
FROM (SELECT "dq_work_43bc221f_rows0"."id" AS "id", "dq_work_43bc221f_rows0"."city" AS "city", "dq_work_43bc221f_rows0"."dq_value0" AS "dq_value0", "dq_work_43bc221f_rows0"."dq_rules0" AS "dq_rules0", "dq_work_43bc221f_rows0"."dq_ended0" AS "dq_ended0" 
FROM "dq"."dq_work_43bc221f_rows0") AS "people" OFFSET 0 ) AS "dq_judged";
ANALYZE "dq"."dq_work_43bc221f_rows1";

-- List the cells that change
CREATE UNLOGGED TABLE "dq"."dq_work_43bc221f_cells" AS
SELECT "dq_work_43bc221f_rows1"."id", CAST(''city'' AS TEXT) AS "dq_column", CAST(CAST("dq_work_43bc221f_rows1"."city" AS TEXT) AS TEXT) AS "dq_old", CAST(CAST("dq_work_43bc221f_rows1"."dq_value0" AS TEXT) AS TEXT) AS "dq_new", CAST(SUBSTR("dq_work_43bc221f_rows1"."dq_rules0", 2) AS TEXT) AS "dq_rules", CAST(CASE WHEN ("dq_work_43bc221f_rows1"."id" IS NULL) THEN ''null key'' END AS TEXT) AS "dq_flaw", 1 AS "dq_is_new" 
FROM "dq"."dq_work_43bc221f_rows1" 
WHERE CASE WHEN (LENGTH("dq_work_43bc221f_rows1"."dq_rules0") = 0) THEN 1 WHEN ((CAST("dq_work_43bc221f_rows1"."city" AS TEXT) COLLATE "C") = (CAST("dq_work_43bc221f_rows1"."dq_value0" AS TEXT) COLLATE "C") OR (CAST("dq_work_43bc221f_rows1"."city" AS TEXT) COLLATE "C") IS NULL AND (CAST("dq_work_43bc221f_rows1"."dq_value0" AS TEXT) COLLATE "C") IS NULL) THEN 1 ELSE 0 END = 0 UNION ALL SELECT "dq_work_43bc221f_earlier"."id", "dq_work_43bc221f_earlier"."dq_column", "dq_work_43bc221f_earlier"."dq_old", "dq_work_43bc221f_earlier"."dq_new", "dq_work_43bc221f_earlier"."dq_rules", CAST(NULL AS TEXT) AS "dq_flaw", 0 AS "dq_is_new" 
FROM "dq"."dq_work_43bc221f_earlier";
ANALYZE "dq"."dq_work_43bc221f_cells";

-- Look for reasons to refuse the run
CREATE UNLOGGED TABLE "dq"."dq_work_43bc221f_refusals" AS
SELECT CAST("dq_work_43bc221f_cells"."dq_flaw" AS TEXT) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(min((''id='' || coalesce(CAST("dq_work_43bc221f_cells"."id" AS TEXT), ''NULL''))) AS TEXT) AS "dq_key_found", CAST("dq_work_43bc221f_cells"."dq_column" AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST("dq_work_43bc221f_cells"."dq_rules" AS TEXT) AS "dq_rules_found" 
FROM "dq"."dq_work_43bc221f_cells" 
WHERE "dq_work_43bc221f_cells"."dq_flaw" IS NOT NULL GROUP BY "dq_work_43bc221f_cells"."dq_flaw", "dq_work_43bc221f_cells"."dq_column", "dq_work_43bc221f_cells"."dq_rules" UNION ALL SELECT CAST(''shared key'' AS TEXT) AS "dq_kind", CAST("dq_summary"."dq_keys" AS BIGINT) AS "dq_count_found", CAST("dq_summary"."dq_key" AS TEXT) AS "dq_key_found", CAST(NULL AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST(NULL AS TEXT) AS "dq_rules_found" 
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_keys", min((''id='' || coalesce(CAST("dq_shared"."id" AS TEXT), ''NULL''))) AS "dq_key" 
FROM (SELECT "people"."id" AS "id" 
FROM "shop"."people" 
WHERE EXISTS (SELECT 1 AS "anon_1" 
FROM "dq"."dq_work_43bc221f_cells" 
WHERE "dq_work_43bc221f_cells"."id" = "people"."id" AND "dq_work_43bc221f_cells"."dq_is_new" = 1) GROUP BY "people"."id" 
HAVING CAST(count(*) AS BIGINT) > 1) AS "dq_shared") AS "dq_summary" 
WHERE "dq_summary"."dq_keys" > 0;
ANALYZE "dq"."dq_work_43bc221f_refusals";

-- Write the changed rows
UPDATE "shop"."people" SET "city"="dq_changed"."dq_value0" FROM (SELECT "dq_work_43bc221f_rows1"."id" AS "id", "dq_work_43bc221f_rows1"."dq_value0" AS "dq_value0" 
FROM "dq"."dq_work_43bc221f_rows1" 
WHERE CASE WHEN (LENGTH("dq_work_43bc221f_rows1"."dq_rules0") = 0) THEN 1 WHEN ((CAST("dq_work_43bc221f_rows1"."city" AS TEXT) COLLATE "C") = (CAST("dq_work_43bc221f_rows1"."dq_value0" AS TEXT) COLLATE "C") OR (CAST("dq_work_43bc221f_rows1"."city" AS TEXT) COLLATE "C") IS NULL AND (CAST("dq_work_43bc221f_rows1"."dq_value0" AS TEXT) COLLATE "C") IS NULL) THEN 1 ELSE 0 END = 0 AND NOT (EXISTS (SELECT 1 AS "anon_1" 
FROM "dq"."dq_work_43bc221f_refusals"))) AS "dq_changed" WHERE "people"."id" = "dq_changed"."id";

-- Log each changed cell
INSERT INTO "dq"."dq_changes_shop_people_06511884" ("id", "dq_column", "dq_old", "dq_new", "dq_rules", "dq_run_id", "dq_changed_at", "dq_undone_by") SELECT "dq_written"."id", "dq_written"."dq_column", "dq_written"."dq_old", "dq_written"."dq_new", "dq_written"."dq_rules", ''bdc1a7ed7290466ea2e8ed650fb1a2bd'' AS "dq_run_id", TIMESTAMP ''2026-12-25 20:20:46.004689'' AS "dq_changed_at", CAST(NULL AS TEXT) AS "dq_undone_by" 
FROM (SELECT "dq_work_43bc221f_cells"."id" AS "id", "dq_work_43bc221f_cells"."dq_column" AS "dq_column", "dq_work_43bc221f_cells"."dq_old" AS "dq_old", "dq_work_43bc221f_cells"."dq_new" AS "dq_new", "dq_work_43bc221f_cells"."dq_rules" AS "dq_rules", "dq_work_43bc221f_cells"."dq_flaw" AS "dq_flaw", "dq_work_43bc221f_cells"."dq_is_new" AS "dq_is_new" 
FROM "dq"."dq_work_43bc221f_cells" 
WHERE "dq_work_43bc221f_cells"."dq_is_new" = 1 AND NOT (EXISTS (SELECT 1 AS "anon_1" 
FROM "dq"."dq_work_43bc221f_refusals"))) AS "dq_written";

-- List the rules
CREATE UNLOGGED TABLE "dq"."dq_work_43bc221f_rules" ("dq_id" TEXT, "dq_like" TEXT);
INSERT INTO "dq"."dq_work_43bc221f_rules" ("dq_id", "dq_like") VALUES
(''trim'', ''%,trim,%'');
ANALYZE "dq"."dq_work_43bc221f_rules";

-- Result
SELECT "dq_work_43bc221f_refusals"."dq_kind", "dq_work_43bc221f_refusals"."dq_count_found", "dq_work_43bc221f_refusals"."dq_key_found", "dq_work_43bc221f_refusals"."dq_column_found", "dq_work_43bc221f_refusals"."dq_old_found", "dq_work_43bc221f_refusals"."dq_new_found", "dq_work_43bc221f_refusals"."dq_rules_found" 
FROM "dq"."dq_work_43bc221f_refusals" UNION ALL SELECT CAST(''rows'' AS TEXT) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS TEXT) AS "dq_key_found", CAST(NULL AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST(NULL AS TEXT) AS "dq_rules_found" 
FROM (SELECT DISTINCT "dq_work_43bc221f_cells"."id" AS "id" 
FROM "dq"."dq_work_43bc221f_cells") AS "dq_keys" UNION ALL SELECT CAST(''cells'' AS TEXT) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS TEXT) AS "dq_key_found", CAST(NULL AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST(NULL AS TEXT) AS "dq_rules_found" 
FROM "dq"."dq_work_43bc221f_cells" UNION ALL SELECT CAST(''rule'' AS TEXT) AS "dq_kind", CAST(CAST(coalesce(sum(CAST("dq_sets"."dq_cells" AS BIGINT)), 0) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS TEXT) AS "dq_key_found", CAST(NULL AS TEXT) AS "dq_column_found", CAST(NULL AS TEXT) AS "dq_old_found", CAST(NULL AS TEXT) AS "dq_new_found", CAST("dq_work_43bc221f_rules"."dq_id" AS TEXT) AS "dq_rules_found" 
FROM "dq"."dq_work_43bc221f_rules" JOIN (SELECT (CAST("dq_work_43bc221f_cells"."dq_rules" AS TEXT) COLLATE "C") AS "dq_rules", CAST(count(*) AS BIGINT) AS "dq_cells" 
FROM "dq"."dq_work_43bc221f_cells" GROUP BY (CAST("dq_work_43bc221f_cells"."dq_rules" AS TEXT) COLLATE "C")) AS "dq_sets" ON ((CAST(('','' || "dq_sets"."dq_rules" || '','') AS TEXT) COLLATE "C") LIKE "dq_work_43bc221f_rules"."dq_like" ESCAPE ''\'') GROUP BY "dq_work_43bc221f_rules"."dq_id" UNION ALL SELECT CAST(''changed sample'' AS TEXT) AS "dq_kind", CAST("dq_first"."dq_place" AS BIGINT) AS "dq_count_found", CAST((''id='' || coalesce(CAST("dq_first"."id" AS TEXT), ''NULL'')) AS TEXT) AS "dq_key_found", CAST("dq_first"."dq_column" AS TEXT) AS "dq_column_found", CAST("dq_first"."dq_old" AS TEXT) AS "dq_old_found", CAST("dq_first"."dq_new" AS TEXT) AS "dq_new_found", CAST("dq_first"."dq_rules" AS TEXT) AS "dq_rules_found" 
FROM (SELECT "dq_ranked"."id" AS "id", "dq_ranked"."dq_column" AS "dq_column", "dq_ranked"."dq_rules" AS "dq_rules", "dq_ranked"."dq_old" AS "dq_old", "dq_ranked"."dq_new" AS "dq_new", "dq_ranked"."dq_nth" AS "dq_nth", row_number() OVER (ORDER BY "dq_ranked"."dq_nth", "dq_ranked"."dq_column", "dq_ranked"."dq_rules") AS "dq_place" 
FROM (SELECT "dq_work_43bc221f_cells"."id" AS "id", "dq_work_43bc221f_cells"."dq_column" AS "dq_column", "dq_work_43bc221f_cells"."dq_rules" AS "dq_rules", CAST(SUBSTR("dq_work_43bc221f_cells"."dq_old", 1, 2000) AS TEXT) AS "dq_old", CAST(SUBSTR("dq_work_43bc221f_cells"."dq_new", 1, 2000) AS TEXT) AS "dq_new", row_number() OVER (PARTITION BY "dq_work_43bc221f_cells"."dq_column", "dq_work_43bc221f_cells"."dq_rules" ORDER BY "dq_work_43bc221f_cells"."id") AS "dq_nth" 
FROM "dq"."dq_work_43bc221f_cells") AS "dq_ranked" 
WHERE "dq_ranked"."dq_nth" <= 20) AS "dq_first" 
WHERE "dq_first"."dq_place" <= 20;
', '2026-12-25 20:20:46.050481');

INSERT INTO dq.dq_cleaning_result_log VALUES ('bdc1a7ed7290466ea2e8ed650fb1a2bd', 'shop', 'people', 'trim', 'city', NULL, 'contains pattern=^ +: remove', 1, '2026-12-25 20:20:46.210473');

INSERT INTO dq.dq_cleaning_sample_log VALUES ('bdc1a7ed7290466ea2e8ed650fb1a2bd', 'shop', 'people', 'id=1', 'city', ' Oslo', 'Oslo', 'trim', 'changed', '2026-12-25 20:20:46.211897');

INSERT INTO dq.dq_date_due_log VALUES ('4af69cecc7824811af07c47d5e313f05', 0, 0, 'shop', 'gone', 'ends_on', 'date', 'date', false, false, NULL, '2026-12-25 20:20:45.101888');
INSERT INTO dq.dq_date_due_log VALUES ('4af69cecc7824811af07c47d5e313f05', 0, 1, 'shop', 'orders', 'booked', 'timestamp without time zone', 'timestamp', false, false, NULL, '2026-12-25 20:20:45.101888');
INSERT INTO dq.dq_date_due_log VALUES ('4af69cecc7824811af07c47d5e313f05', 0, 2, 'shop', 'people', 'left_on', 'date', 'date', false, false, NULL, '2026-12-25 20:20:45.101888');
INSERT INTO dq.dq_date_due_log VALUES ('e07eb44330ba4cbba51a4d67c0cf6364', 0, 0, 'shop', 'cities', 'since', 'date', 'date', false, false, NULL, '2026-12-25 20:20:46.510262');
INSERT INTO dq.dq_date_due_log VALUES ('e07eb44330ba4cbba51a4d67c0cf6364', 0, 0, 'shop', 'cities', 'until', 'date', 'date', false, false, NULL, '2026-12-25 20:20:46.510262');
INSERT INTO dq.dq_date_due_log VALUES ('e07eb44330ba4cbba51a4d67c0cf6364', 0, 1, 'shop', 'orders', 'booked', 'timestamp without time zone', 'timestamp', false, false, NULL, '2026-12-25 20:20:46.510262');
INSERT INTO dq.dq_date_due_log VALUES ('e07eb44330ba4cbba51a4d67c0cf6364', 0, 2, 'shop', 'people', 'left_on', 'date', 'date', false, false, NULL, '2026-12-25 20:20:46.510262');

INSERT INTO dq.dq_date_plan_log VALUES ('4af69cecc7824811af07c47d5e313f05', '82fd6a7cfe5943d1b50c5a8b8e91857e', '{"years_ahead":150,"earliest":"1901-01-01","accepted":["9999-12-31"],"suspects":[],"this_year":2026}', '2026-12-25 20:20:45.110532');
INSERT INTO dq.dq_date_plan_log VALUES ('e07eb44330ba4cbba51a4d67c0cf6364', '785c638d6171492d9f2d23b628d07d53', '{"years_ahead":150,"earliest":"1901-01-01","accepted":["9999-12-31"],"suspects":[],"this_year":2026}', '2026-12-25 20:20:46.512103');

INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'gone', 'ends_on', 'df3e53d453304bd39b7b259ac1a4bffe', '4af69cecc7824811af07c47d5e313f05', '94303b9aaa954a5d81c23b93ef73bfaf', 'e3a7c3315510776d', false, 1, 1, 0, 0, 'CASE WHEN ("ends_on" < DATE ''1901-01-01'' OR "ends_on" >= DATE ''2177-01-01'') THEN NULL ELSE "ends_on" END', NULL, '2026-12-25 20:20:45.169034');
INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'orders', 'booked', 'df3e53d453304bd39b7b259ac1a4bffe', '4af69cecc7824811af07c47d5e313f05', '91397a50d4a045b182d375491ead1d27', 'e3a7c3315510776d', false, 0, 0, 0, 0, 'CASE WHEN ("booked" < TIMESTAMP ''1901-01-01 00:00:00'' OR "booked" >= TIMESTAMP ''2177-01-01 00:00:00'') THEN NULL ELSE "booked" END', NULL, '2026-12-25 20:20:45.191602');
INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'people', 'left_on', 'df3e53d453304bd39b7b259ac1a4bffe', '4af69cecc7824811af07c47d5e313f05', '50f0a069961742a2a5de102bd5a4879d', 'e3a7c3315510776d', false, 2, 2, 0, 0, 'CASE WHEN ("left_on" < DATE ''1901-01-01'' OR "left_on" >= DATE ''2177-01-01'') THEN NULL ELSE "left_on" END', NULL, '2026-12-25 20:20:45.207355');
INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'cities', 'since', 'bea282509cee49a39164d4dfad0b176a', 'e07eb44330ba4cbba51a4d67c0cf6364', '08c4915c488d4f05b0459022a9156761', 'e3a7c3315510776d', false, 0, 0, 0, 0, 'CASE WHEN ("since" < DATE ''1901-01-01'' OR "since" >= DATE ''2177-01-01'') THEN NULL ELSE "since" END', NULL, '2026-12-25 20:20:46.546765');
INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'cities', 'until', 'bea282509cee49a39164d4dfad0b176a', 'e07eb44330ba4cbba51a4d67c0cf6364', '08c4915c488d4f05b0459022a9156761', 'e3a7c3315510776d', false, 0, 0, 0, 0, 'CASE WHEN ("until" < DATE ''1901-01-01'' OR "until" >= DATE ''2177-01-01'') THEN NULL ELSE "until" END', NULL, '2026-12-25 20:20:46.546765');
INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'orders', 'booked', 'bea282509cee49a39164d4dfad0b176a', 'e07eb44330ba4cbba51a4d67c0cf6364', 'f507c594b05b4bf1b0f6fc095ad08865', 'e3a7c3315510776d', false, 0, 0, 0, 0, 'CASE WHEN ("booked" < TIMESTAMP ''1901-01-01 00:00:00'' OR "booked" >= TIMESTAMP ''2177-01-01 00:00:00'') THEN NULL ELSE "booked" END', NULL, '2026-12-25 20:20:46.561772');
INSERT INTO dq.dq_date_scan_log VALUES ('shop', 'people', 'left_on', 'bea282509cee49a39164d4dfad0b176a', 'e07eb44330ba4cbba51a4d67c0cf6364', 'e07a6ecefc414b2795258ef8a3992377', 'e3a7c3315510776d', false, 1, 1, 0, 0, 'CASE WHEN ("left_on" < DATE ''1901-01-01'' OR "left_on" >= DATE ''2177-01-01'') THEN NULL ELSE "left_on" END', NULL, '2026-12-25 20:20:46.591045');

INSERT INTO dq.dq_date_value_log VALUES ('94303b9aaa954a5d81c23b93ef73bfaf', 'ends_on', '9999-01-01', 1, '2026-12-25 20:20:45.188181');
INSERT INTO dq.dq_date_value_log VALUES ('50f0a069961742a2a5de102bd5a4879d', 'left_on', '9000-12-31', 1, '2026-12-25 20:20:45.225531');
INSERT INTO dq.dq_date_value_log VALUES ('50f0a069961742a2a5de102bd5a4879d', 'left_on', '9999-01-01', 1, '2026-12-25 20:20:45.225531');
INSERT INTO dq.dq_date_value_log VALUES ('e07a6ecefc414b2795258ef8a3992377', 'left_on', '9999-01-01', 1, '2026-12-25 20:20:46.598467');

INSERT INTO dq.dq_errors_shop_orders VALUES (3, 'positive', 'amount', NULL, 'error', '-3', '9018c7a3987d4e77b5180ff4ef8eb76d', '2026-12-25 20:20:42.262787', NULL, NULL, NULL, NULL, NULL, 'c55526af62ffea4e93ac48e0e40586a4');
INSERT INTO dq.dq_errors_shop_orders VALUES (2, 'positive', 'amount', NULL, 'error', '-2', '9018c7a3987d4e77b5180ff4ef8eb76d', '2026-12-25 20:20:42.262787', '2026-12-25 20:20:43.775553', 'waived', 'sales', 'A refund', NULL, 'c8f7fbd155220cfa7c8c0b3745258b66');
INSERT INTO dq.dq_errors_shop_orders VALUES (1, 'positive', 'amount', NULL, 'error', '-1', '9018c7a3987d4e77b5180ff4ef8eb76d', '2026-12-25 20:20:42.262787', '2026-12-25 20:20:43.927235', 'corrected', '705a4ce76c2b4e58823575aaa9500d00', NULL, NULL, '36976d67ab7af0ccd9afe108d99652d7');

INSERT INTO dq.dq_history_load_log VALUES ('d1314addfbb344b7a810455c53662b7a', 'shop', 'cities', 1, 'extend', 'no system period and inclusive ends', '2024-01-01 00:00:00', NULL, NULL, 2, 0, 2, '2026-12-25 20:20:45.718434');
INSERT INTO dq.dq_history_load_log VALUES ('c6226d85ea504cefa1a3be1a9877a44f', 'shop', 'cities', 2, 'extend', 'no system period and inclusive ends', '2024-01-02 00:00:00', '2024-01-01 00:00:00', 'dq_history_undo_43037a0695a1976e', 2, 0, 3, '2026-12-25 20:20:46.30088');

INSERT INTO dq.dq_history_undo_43037a0695a1976e VALUES (1, ' Oslo', '2024-01-01', NULL, 1);
INSERT INTO dq.dq_history_undo_43037a0695a1976e VALUES (1, 'Oslo', '2024-01-02', NULL, 0);

INSERT INTO dq.dq_holds_shop_orders VALUES (4, 3);

INSERT INTO dq.dq_profile_drift_log VALUES ('a19a313b6cd54546a5cf7db24bcef320', 'shop', 'people', 'left_on', 'null_share', '0%', '50%', 0.5, 0.05, '2026-12-25 20:20:46.741646');
INSERT INTO dq.dq_profile_drift_log VALUES ('a19a313b6cd54546a5cf7db24bcef320', 'shop', 'people', 'left_on', 'range', '9000-12-31 to 9999-01-01', '9999-01-01 to 9999-01-01', 1, 0.5, '2026-12-25 20:20:46.741646');

INSERT INTO dq.dq_profile_log VALUES ('b5fc08e7f86a4d7da0913076cf061abe', 'shop', 'people', 'id', 1, 'bigint', '1', '1.25', '1.5', '1.5', '1.75', '2', 2, 0, 2, 'SMALLINT', 'value', false, 0, 0, 0, 0, 1, 2, '[{"value": "1", "count": 1}, {"value": "2", "count": 1}]', '[{"from": "1", "to": "1", "count": 1}, {"from": "2", "to": "2", "count": 1}]', '[{"id": "id_not_null", "column": "id", "check": "not_null"}, {"id": "id_range", "column": "id", "check": "range", "min": 1, "max": 2}]', NULL, '2026-12-25 20:20:45.574078');
INSERT INTO dq.dq_profile_log VALUES ('b5fc08e7f86a4d7da0913076cf061abe', 'shop', 'people', 'city', 2, 'text', '4', '4.25', '4.5', '4.5', '4.75', '5', 2, 0, 2, 'VARCHAR(5)', 'length', false, 0, 0, 0, 0, 4, 5, '[{"value": " Oslo", "count": 1}, {"value": "Rome", "count": 1}]', '[{"from": "4", "to": "4", "count": 1}, {"from": "5", "to": "5", "count": 1}]', '[{"id": "city_not_null", "column": "city", "check": "not_null"}, {"id": "city_length", "column": "city", "check": "length", "min": 4, "max": 5}]', NULL, '2026-12-25 20:20:45.574078');
INSERT INTO dq.dq_profile_log VALUES ('b5fc08e7f86a4d7da0913076cf061abe', 'shop', 'people', 'left_on', 3, 'date', '9000-12-31', '9250-07-01', '9500-01-01', '9500-01-01', '9749-07-02', '9999-01-01', 2, 0, 2, 'date', 'value', false, 0, 0, 0, 0, 2568019, 2932532, '[{"value": "9000-12-31", "count": 1}, {"value": "9999-01-01", "count": 1}]', '[{"from": "9000-12-31", "to": "9050-11-24", "count": 1}, {"from": "9050-11-25", "to": "9100-10-19", "count": 0}, {"from": "9100-10-20", "to": "9150-09-13", "count": 0}, {"from": "9150-09-14", "to": "9200-08-07", "count": 0}, {"from": "9200-08-08", "to": "9250-07-02", "count": 0}, {"from": "9250-07-03", "to": "9300-05-27", "count": 0}, {"from": "9300-05-28", "to": "9350-04-21", "count": 0}, {"from": "9350-04-22", "to": "9400-03-16", "count": 0}, {"from": "9400-03-17", "to": "9450-02-08", "count": 0}, {"from": "9450-02-09", "to": "9500-01-03", "count": 0}, {"from": "9500-01-04", "to": "9549-11-28", "count": 0}, {"from": "9549-11-29", "to": "9599-10-23", "count": 0}, {"from": "9599-10-24", "to": "9649-09-16", "count": 0}, {"from": "9649-09-17", "to": "9699-08-11", "count": 0}, {"from": "9699-08-12", "to": "9749-07-06", "count": 0}, {"from": "9749-07-07", "to": "9799-05-31", "count": 0}, {"from": "9799-06-01", "to": "9849-04-25", "count": 0}, {"from": "9849-04-26", "to": "9899-03-20", "count": 0}, {"from": "9899-03-21", "to": "9949-02-12", "count": 0}, {"from": "9949-02-13", "to": "9999-01-01", "count": 1}]', '[{"id": "left_on_not_null", "column": "left_on", "check": "not_null"}, {"id": "left_on_range", "column": "left_on", "check": "range", "min": "9000-12-31", "max": "9999-01-01"}]', NULL, '2026-12-25 20:20:45.574078');
INSERT INTO dq.dq_profile_log VALUES ('a19a313b6cd54546a5cf7db24bcef320', 'shop', 'people', 'id', 1, 'bigint', '1', '1.25', '1.5', '1.5', '1.75', '2', 2, 0, 2, 'SMALLINT', 'value', false, 0, 0, 0, 0, 1, 2, '[{"value": "1", "count": 1}, {"value": "2", "count": 1}]', '[{"from": "1", "to": "1", "count": 1}, {"from": "2", "to": "2", "count": 1}]', '[{"id": "id_not_null", "column": "id", "check": "not_null"}, {"id": "id_range", "column": "id", "check": "range", "min": 1, "max": 2}]', NULL, '2026-12-25 20:20:46.741646');
INSERT INTO dq.dq_profile_log VALUES ('a19a313b6cd54546a5cf7db24bcef320', 'shop', 'people', 'city', 2, 'text', '4', '4', '4', '4', '4', '4', 2, 0, 2, 'VARCHAR(4)', 'length', false, 0, 0, 0, 0, 4, 4, '[{"value": "Oslo", "count": 1}, {"value": "Rome", "count": 1}]', '[{"from": "4", "to": "4", "count": 2}]', '[{"id": "city_not_null", "column": "city", "check": "not_null"}, {"id": "city_length", "column": "city", "check": "length", "min": 4, "max": 4}]', NULL, '2026-12-25 20:20:46.741646');
INSERT INTO dq.dq_profile_log VALUES ('a19a313b6cd54546a5cf7db24bcef320', 'shop', 'people', 'left_on', 3, 'date', '9999-01-01', '9999-01-01', '9999-01-01', '9999-01-01', '9999-01-01', '9999-01-01', 1, 1, 2, 'date', 'value', false, 0, 0, 0, 0.5, 2932532, 2932532, '[{"value": "9999-01-01", "count": 1}]', '[{"from": "9999-01-01", "to": "9999-01-01", "count": 1}]', '[{"id": "left_on_range", "column": "left_on", "check": "range", "min": "9999-01-01", "max": "9999-01-01"}]', NULL, '2026-12-25 20:20:46.741646');

INSERT INTO dq.dq_profiled_table_log VALUES ('b5fc08e7f86a4d7da0913076cf061abe', 'shop', 'people', '2026-12-25 20:20:45.321881', NULL, NULL, 2, 3, 0, NULL, '8a904702f0e5a00cf2c0c5e5a5b62240', NULL, '2026-12-25 20:20:45.574078');
INSERT INTO dq.dq_profiled_table_log VALUES ('a19a313b6cd54546a5cf7db24bcef320', 'shop', 'people', '2026-12-25 20:20:46.655101', NULL, NULL, 2, 3, 2, 'b5fc08e7f86a4d7da0913076cf061abe', '8a904702f0e5a00cf2c0c5e5a5b62240', NULL, '2026-12-25 20:20:46.741646');

INSERT INTO dq.dq_rule_result_log VALUES ('9018c7a3987d4e77b5180ff4ef8eb76d', 'shop', 'orders', 'positive', 'amount', NULL, 'error', NULL, 'amount range min=0', 5, 2, 3, 0, '2026-12-25 20:20:42.482332');
INSERT INTO dq.dq_rule_result_log VALUES ('705a4ce76c2b4e58823575aaa9500d00', 'shop', 'orders', 'positive', 'amount', NULL, 'error', NULL, 'amount range min=0', 5, 3, 1, 1, '2026-12-25 20:20:44.237113');
INSERT INTO dq.dq_rule_result_log VALUES ('25961761ba004e4fb31d172e60c8835a', 'shop', 'orders', 'positive', 'amount', NULL, 'error', NULL, 'amount range min=0', 5, 3, 1, 1, '2026-12-25 20:20:44.684001');

INSERT INTO dq.dq_run_log VALUES ('9018c7a3987d4e77b5180ff4ef8eb76d', 'rules', 'shop', 'orders', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:42.158863', NULL, 'running', NULL, NULL, '2026-12-25 20:20:42.158908');
INSERT INTO dq.dq_run_log VALUES ('9018c7a3987d4e77b5180ff4ef8eb76d', 'rules', 'shop', 'orders', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:42.158863', 0.325, 'success', NULL, '{"dq_run_id": "9018c7a3987d4e77b5180ff4ef8eb76d", "error_table": "dq.dq_errors_shop_orders", "rows_checked": 5, "rows_failed": 3, "rows_held": 2, "rows_released": 0, "errors": 3, "warnings": 0}', '2026-12-25 20:20:42.483944');
INSERT INTO dq.dq_run_log VALUES ('705a4ce76c2b4e58823575aaa9500d00', 'rules', 'shop', 'orders', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:43.828573', NULL, 'running', NULL, NULL, '2026-12-25 20:20:43.828603');
INSERT INTO dq.dq_run_log VALUES ('705a4ce76c2b4e58823575aaa9500d00', 'rules', 'shop', 'orders', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:43.828573', 0.418, 'success', NULL, '{"dq_run_id": "705a4ce76c2b4e58823575aaa9500d00", "error_table": "dq.dq_errors_shop_orders", "rows_checked": 5, "rows_failed": 1, "rows_held": 1, "rows_released": 1, "errors": 1, "warnings": 0}', '2026-12-25 20:20:44.247004');
INSERT INTO dq.dq_run_log VALUES ('25961761ba004e4fb31d172e60c8835a', 'rules', 'shop', 'orders', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:44.320938', NULL, 'running', NULL, NULL, '2026-12-25 20:20:44.320975');
INSERT INTO dq.dq_run_log VALUES ('25961761ba004e4fb31d172e60c8835a', 'rules', 'shop', 'orders', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:44.320938', 0.366, 'success', NULL, '{"dq_run_id": "25961761ba004e4fb31d172e60c8835a", "error_table": "dq.dq_errors_shop_orders", "rows_checked": 5, "rows_failed": 1, "rows_held": 1, "rows_released": 0, "errors": 1, "warnings": 0}', '2026-12-25 20:20:44.687272');
INSERT INTO dq.dq_run_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'catalog', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:44.883197', NULL, 'running', NULL, NULL, '2026-12-25 20:20:44.883228');
INSERT INTO dq.dq_run_log VALUES ('fa547ff6efb04e85a9a3e35ff7569b47', 'catalog', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:44.883197', 0.045, 'success', NULL, '{"dq_run_id": "fa547ff6efb04e85a9a3e35ff7569b47", "tables": 3, "columns": 9, "added": 9, "dropped": 0, "retyped": 0}', '2026-12-25 20:20:44.928061');
INSERT INTO dq.dq_run_log VALUES ('82fd6a7cfe5943d1b50c5a8b8e91857e', 'date_plan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:45.081856', NULL, 'running', NULL, NULL, '2026-12-25 20:20:45.083175');
INSERT INTO dq.dq_run_log VALUES ('82fd6a7cfe5943d1b50c5a8b8e91857e', 'date_plan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:45.081856', 0.034, 'success', NULL, '{"dq_run_id": "82fd6a7cfe5943d1b50c5a8b8e91857e", "tables_due": 3, "tables": 3, "columns": 3, "chunks": 1}', '2026-12-25 20:20:45.116113');
INSERT INTO dq.dq_run_log VALUES ('df3e53d453304bd39b7b259ac1a4bffe', 'date_scan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:45.161664', NULL, 'running', NULL, NULL, '2026-12-25 20:20:45.161682');
INSERT INTO dq.dq_run_log VALUES ('df3e53d453304bd39b7b259ac1a4bffe', 'date_scan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:45.161664', 0.074, 'success', NULL, '{"dq_run_id": "df3e53d453304bd39b7b259ac1a4bffe", "columns_scanned": 3, "tables_failed": 0, "tables_left": 0}', '2026-12-25 20:20:45.235607');
INSERT INTO dq.dq_run_log VALUES ('7518469a3f044afcb54daa3ed5689803', 'date_summary', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:45.282244', NULL, 'running', NULL, NULL, '2026-12-25 20:20:45.282272');
INSERT INTO dq.dq_run_log VALUES ('7518469a3f044afcb54daa3ed5689803', 'date_summary', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:45.282244', 0.019, 'success', NULL, '{"dq_run_id": "7518469a3f044afcb54daa3ed5689803", "columns_scanned": 3, "tables_failed": 0, "tables_left": 0, "findings": 3, "new_findings": 3, "failed_tables": []}', '2026-12-25 20:20:45.300978');
INSERT INTO dq.dq_run_log VALUES ('b5fc08e7f86a4d7da0913076cf061abe', 'profile', 'shop', 'people', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:45.411189', NULL, 'running', NULL, NULL, '2026-12-25 20:20:45.411223');
INSERT INTO dq.dq_run_log VALUES ('b5fc08e7f86a4d7da0913076cf061abe', 'profile', 'shop', 'people', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:45.411189', 0.18, 'success', NULL, '{"dq_run_id": "b5fc08e7f86a4d7da0913076cf061abe", "columns": 3, "rows": 2, "drift": 0}', '2026-12-25 20:20:45.591294');
INSERT INTO dq.dq_run_log VALUES ('d1314addfbb344b7a810455c53662b7a', 'history', 'shop', 'cities', NULL, 'test', NULL, -1, NULL, NULL, NULL, '2024-01-01 00:00:00', '2026-12-25 20:20:45.64941', NULL, 'running', NULL, NULL, '2026-12-25 20:20:45.649431');
INSERT INTO dq.dq_run_log VALUES ('d1314addfbb344b7a810455c53662b7a', 'history', 'shop', 'cities', NULL, 'test', NULL, -1, NULL, NULL, NULL, '2024-01-01 00:00:00', '2026-12-25 20:20:45.64941', 0.211, 'success', NULL, '{"dq_run_id": "d1314addfbb344b7a810455c53662b7a", "rows_written": 2}', '2026-12-25 20:20:45.860269');
INSERT INTO dq.dq_run_log VALUES ('bdc1a7ed7290466ea2e8ed650fb1a2bd', 'scrub', 'shop', 'people', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:45.955167', NULL, 'running', NULL, NULL, '2026-12-25 20:20:45.9552');
INSERT INTO dq.dq_run_log VALUES ('bdc1a7ed7290466ea2e8ed650fb1a2bd', 'scrub', 'shop', 'people', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:45.955167', 0.258, 'success', NULL, '{"dq_run_id": "bdc1a7ed7290466ea2e8ed650fb1a2bd", "rows_changed": 1, "cells_changed": 1, "applied": true}', '2026-12-25 20:20:46.213626');
INSERT INTO dq.dq_run_log VALUES ('c6226d85ea504cefa1a3be1a9877a44f', 'history', 'shop', 'cities', NULL, 'test', NULL, -1, NULL, NULL, NULL, '2024-01-02 00:00:00', '2026-12-25 20:20:46.265136', NULL, 'running', NULL, NULL, '2026-12-25 20:20:46.265157');
INSERT INTO dq.dq_run_log VALUES ('c6226d85ea504cefa1a3be1a9877a44f', 'history', 'shop', 'cities', NULL, 'test', NULL, -1, NULL, NULL, NULL, '2024-01-02 00:00:00', '2026-12-25 20:20:46.265136', 0.14, 'success', NULL, '{"dq_run_id": "c6226d85ea504cefa1a3be1a9877a44f", "rows_written": 2}', '2026-12-25 20:20:46.405551');
INSERT INTO dq.dq_run_log VALUES ('0eab5e021f7242ed8b4ce297a2457751', 'catalog', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:46.436487', NULL, 'running', NULL, NULL, '2026-12-25 20:20:46.436511');
INSERT INTO dq.dq_run_log VALUES ('0eab5e021f7242ed8b4ce297a2457751', 'catalog', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:46.436487', 0.023, 'success', NULL, '{"dq_run_id": "0eab5e021f7242ed8b4ce297a2457751", "tables": 3, "columns": 12, "added": 4, "dropped": 1, "retyped": 0}', '2026-12-25 20:20:46.459315');
INSERT INTO dq.dq_run_log VALUES ('785c638d6171492d9f2d23b628d07d53', 'date_plan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:46.489872', NULL, 'running', NULL, NULL, '2026-12-25 20:20:46.489892');
INSERT INTO dq.dq_run_log VALUES ('785c638d6171492d9f2d23b628d07d53', 'date_plan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:46.489872', 0.023, 'success', NULL, '{"dq_run_id": "785c638d6171492d9f2d23b628d07d53", "tables_due": 3, "tables": 3, "columns": 4, "chunks": 1}', '2026-12-25 20:20:46.513087');
INSERT INTO dq.dq_run_log VALUES ('bea282509cee49a39164d4dfad0b176a', 'date_scan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:46.543442', NULL, 'running', NULL, NULL, '2026-12-25 20:20:46.54346');
INSERT INTO dq.dq_run_log VALUES ('bea282509cee49a39164d4dfad0b176a', 'date_scan', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:46.543442', 0.063, 'success', NULL, '{"dq_run_id": "bea282509cee49a39164d4dfad0b176a", "columns_scanned": 4, "tables_failed": 0, "tables_left": 0}', '2026-12-25 20:20:46.606858');
INSERT INTO dq.dq_run_log VALUES ('0f6f12be84f24d66a5219ff32c0773d2', 'date_summary', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:46.632175', NULL, 'running', NULL, NULL, '2026-12-25 20:20:46.632205');
INSERT INTO dq.dq_run_log VALUES ('0f6f12be84f24d66a5219ff32c0773d2', 'date_summary', NULL, NULL, NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:46.632175', 0.011, 'success', NULL, '{"dq_run_id": "0f6f12be84f24d66a5219ff32c0773d2", "columns_scanned": 4, "tables_failed": 0, "tables_left": 0, "findings": 1, "new_findings": 0, "failed_tables": []}', '2026-12-25 20:20:46.643402');
INSERT INTO dq.dq_run_log VALUES ('a19a313b6cd54546a5cf7db24bcef320', 'profile', 'shop', 'people', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:46.672591', NULL, 'running', NULL, NULL, '2026-12-25 20:20:46.672621');
INSERT INTO dq.dq_run_log VALUES ('a19a313b6cd54546a5cf7db24bcef320', 'profile', 'shop', 'people', NULL, 'test', NULL, -1, NULL, NULL, NULL, NULL, '2026-12-25 20:20:46.672591', 0.073, 'success', NULL, '{"dq_run_id": "a19a313b6cd54546a5cf7db24bcef320", "columns": 3, "rows": 2, "drift": 2}', '2026-12-25 20:20:46.745999');

INSERT INTO dq.dq_store VALUES (1);

INSERT INTO dq.dq_trail_shop_orders VALUES (5, '705a4ce76c2b4e58823575aaa9500d00', 'released', 1);

INSERT INTO shop.cities VALUES (2, '2024-01-01', '9999-12-31', 'Rome');
INSERT INTO shop.cities VALUES (1, '2024-01-01', '2024-01-01', ' Oslo');
INSERT INTO shop.cities VALUES (1, '2024-01-02', '9999-12-31', 'Oslo');

INSERT INTO shop.orders VALUES (3, 'c', '2024-01-01 12:00:00', -3, 6);
INSERT INTO shop.orders VALUES (4, 'c', '2024-01-02 12:00:00', 5, 7);
INSERT INTO shop.orders VALUES (2, 'b', '2024-01-01 12:00:00', -2, 1);
INSERT INTO shop.orders VALUES (5, 'a', '2024-01-02 12:00:00', 5, 1);
INSERT INTO shop.orders VALUES (1, 'a', '2024-01-01 12:00:00', 1, 1);

INSERT INTO shop.people VALUES (1, 'Oslo', '9999-01-01');
INSERT INTO shop.people VALUES (2, 'Rome', NULL);
