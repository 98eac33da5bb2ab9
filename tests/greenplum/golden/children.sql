-- A row is on the same segment whether it is read through its table or through the parent.
CREATE TABLE whole (id int, day int) PARTITION BY RANGE (day) DISTRIBUTED BY (id);
CREATE TABLE early PARTITION OF whole FOR VALUES FROM (0) TO (10);
CREATE TABLE late (day int, id int) DISTRIBUTED BY (day);
ALTER TABLE whole ATTACH PARTITION late FOR VALUES FROM (10) TO (20);
ALTER TABLE late SET DISTRIBUTED BY (id);
ALTER TABLE whole ATTACH PARTITION late FOR VALUES FROM (10) TO (20);
ALTER TABLE late SET DISTRIBUTED RANDOMLY;
ALTER TABLE whole SET DISTRIBUTED BY (day);
INSERT INTO whole SELECT n, n + 10 FROM generate_series(1, 4) n;
SELECT id, w.gp_segment_id, l.gp_segment_id FROM whole w JOIN late l USING (id) ORDER BY 1;

CREATE TABLE parent (id int, n int) DISTRIBUTED BY (id);
CREATE TABLE child () INHERITS (parent) DISTRIBUTED REPLICATED;
CREATE TABLE child () INHERITS (parent);
ALTER TABLE parent RENAME id TO key;
ALTER TABLE parent DROP key;
