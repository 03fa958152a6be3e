{{ config(alias='customer') }}
select * from {{ source('raw', 'payments') }}
