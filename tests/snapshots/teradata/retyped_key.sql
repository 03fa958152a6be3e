SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_errors_site_small"
WHERE CAST(CAST("dq"."dq_errors_site_small"."id" AS NUMBER(25, 2)) AS BIGINT) <> "dq"."dq_errors_site_small"."id";
