{{ config(severity='warn') }}
with paid as (select order_id, sum(amount) as total from {{ source('raw', 'payments') }} group by order_id)
select o.id from {{ ref('orders') }} o join paid on paid.order_id = o.id where paid.total <> o.amount
