SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_errors_site_small"
WHERE CAST(CAST("dq"."dq_errors_site_small"."id" AS NUMBER(25, 2)) AS BIGINT) <> "dq"."dq_errors_site_small"."id";

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_holds_site_small"
WHERE CAST(CAST("dq"."dq_holds_site_small"."dq_k0" AS NUMBER(25, 2)) AS BIGINT) <> "dq"."dq_holds_site_small"."dq_k0";

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_trail_site_small"
WHERE CAST(CAST("dq"."dq_trail_site_small"."dq_k0" AS NUMBER(25, 2)) AS BIGINT) <> "dq"."dq_trail_site_small"."dq_k0";

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_states_site_small"
WHERE CAST(CAST("dq"."dq_states_site_small"."dq_k0" AS NUMBER(25, 2)) AS BIGINT) <> "dq"."dq_states_site_small"."dq_k0";

DROP VIEW "dq"."dq_held_site_small";

ALTER TABLE "dq"."dq_errors_site_small" ADD "id" NUMBER(25, 2);

ALTER TABLE "dq"."dq_holds_site_small" ADD "dq_k0" NUMBER(25, 2);

ALTER TABLE "dq"."dq_holds_site_small" ADD "dq_b0" NUMBER(25, 2);

ALTER TABLE "dq"."dq_trail_site_small" ADD "dq_k0" NUMBER(25, 2);

ALTER TABLE "dq"."dq_states_site_small" ADD "dq_k0" NUMBER(25, 2);
