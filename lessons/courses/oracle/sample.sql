-- A table with rows, and two empty ones: the first has no segment, the second has one.
create table readings as
select rownum as id, mod(rownum, 12) as sensor, mod(rownum * 37, 100) as celsius, rpad('x', 200) as note
from dual connect by level <= 5000;

create table late_copy (id number, celsius number);
create table early_copy (id number, celsius number) segment creation immediate;
