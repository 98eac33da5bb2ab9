-- A small shop. Each table is distributed by its own id; an order's items go with the order.
BEGIN;
CREATE TABLE stores (store_id int, city text) DISTRIBUTED BY (store_id);
CREATE TABLE customers (customer_id int, name text, tier text, notes text) DISTRIBUTED BY (customer_id);
CREATE TABLE orders (order_id int, customer_id int, store_id int, status text, total numeric(8,2)) DISTRIBUTED BY (order_id);
CREATE TABLE items (order_id int, line int, quantity int) DISTRIBUTED BY (order_id);

INSERT INTO stores
SELECT n, 'city ' || n % 10 FROM generate_series(1, 30) n;

INSERT INTO customers
SELECT n, 'customer ' || n,
       CASE WHEN n % 100 = 0 THEN 'gold' WHEN n % 10 = 0 THEN 'silver' ELSE 'basic' END,
       repeat(md5(n::text), 10)
FROM generate_series(1, 1200) n;

INSERT INTO orders
SELECT n, 1 + n * 7919 % 1103, 1 + n % 30,
       CASE WHEN n % 11 = 0 THEN 'open' ELSE 'done' END, 5 + n * 1777 % 49999 / 100.0
FROM generate_series(1, 3000) n;

INSERT INTO items
SELECT 1 + n / 2, 1 + n % 2, 1 + n % 7 FROM generate_series(0, 5999) n;

COMMIT;

-- A first query. Open "Row movement" or "Plan" to see how it ran.
SELECT s.city, count(*) AS orders, sum(o.total) AS takings
FROM orders o JOIN stores s USING (store_id)
GROUP BY s.city ORDER BY s.city;
