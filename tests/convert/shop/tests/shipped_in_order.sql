select id from {{ ref('orders') }}
where shipped_at < ordered_at -- before it was ordered
