-- The tables that the examples in the docs speak of.
CREATE SCHEMA sales;
CREATE TABLE sales.orders (
    order_id INTEGER, customer TEXT, ordered_at TIMESTAMP, delivered_at TIMESTAMP, amount INTEGER, status INTEGER
);
INSERT INTO sales.orders VALUES (1, 'a', '2024-01-02', NULL, -5, 0), (2, 'a', '2024-01-03', '2024-01-04', 5, 0);
CREATE TABLE sales.feed (
    order_id INTEGER, line INTEGER, customer_id INTEGER, ent_time TIMESTAMP, err_status INTEGER,
    amount INTEGER, country TEXT, vat_id TEXT, ordered_at DATE, delivered_at DATE
);
INSERT INTO sales.feed VALUES
    (1042, 1, 7, '2024-01-02', 0, -5, 'DE', '', '2024-01-02', '2024-01-03'),
    (1043, 1, 7, '2024-01-03', 0, 20, 'FR', NULL, '2024-01-03', NULL);

CREATE SCHEMA hr;
CREATE TABLE hr.contracts (id INTEGER, ends_on DATE, signed_dt TEXT);
INSERT INTO hr.contracts VALUES (1, '9999-01-01', '00000000'), (2, '2030-06-30', '20240131');

CREATE SCHEMA shop;
CREATE TABLE shop.products AS
SELECT n AS product_id, 'product ' || n AS name, n / 4 AS price, n % 7 AS stock, n % 2 = 0 AS is_listed,
       DATE '2024-01-01' + CAST(n AS INTEGER) AS added_on
FROM generate_series(1, 1000) AS numbers (n);

CREATE SCHEMA crm;
CREATE TABLE crm.contact (id INTEGER, phone TEXT);
INSERT INTO crm.contact VALUES (1, '(555) 123-4567'), (2, '5551234567'), (3, 'call me');

CREATE SCHEMA dwh;
CREATE TABLE dwh.customer (customer_id INTEGER, city TEXT);
INSERT INTO dwh.customer VALUES (1, 'Rome'), (3, 'Lyon');
CREATE TABLE dwh.customer_history (customer_id INTEGER, valid_from DATE, valid_to DATE, city TEXT);
INSERT INTO dwh.customer_history VALUES (1, '2024-01-01', '9999-12-31', 'Oslo'), (2, '2024-01-01', '9999-12-31', 'Bonn');
CREATE TABLE dwh.account (account_id INTEGER, plan TEXT, logins INTEGER, phone TEXT, deleted_at DATE, etl_batch INTEGER);
INSERT INTO dwh.account VALUES
    (1, 'basic', 8, NULL, NULL, 60), (2, 'basic', 1, NULL, '2024-02-29', 60), (3, 'plus', 1, '555-0100', NULL, 60);
CREATE TABLE dwh.account_history (account_id INTEGER, valid_from DATE, valid_to DATE, plan TEXT, logins INTEGER);
INSERT INTO dwh.account_history
    SELECT account_id, '2024-01-01', '9999-12-31', plan, 1 FROM dwh.account;
CREATE TABLE dwh.contract (customer_id INTEGER, valid_from DATE, valid_to DATE, plan TEXT);
INSERT INTO dwh.contract VALUES (1, '2024-01-18', '2024-01-21', 'basic'), (1, '2024-01-22', '9999-12-31', 'plus');
CREATE TABLE dwh.rating (customer_id INTEGER, loaded_on DATE, rating TEXT);
INSERT INTO dwh.rating VALUES (1, '2024-01-19', 'A'), (1, '2024-01-20', 'A');
CREATE TABLE dwh.fee (
    customer_id INTEGER, valid_from DATE, valid_to DATE, known_from TIMESTAMP, known_to TIMESTAMP, fee INTEGER
);
INSERT INTO dwh.fee VALUES
    (1, '2024-01-18', '9999-12-31', '2024-01-18 08:00:00', '2024-02-10 07:59:59', 100),
    (1, '2024-01-18', '9999-12-31', '2024-02-10 08:00:00', NULL, 90);
