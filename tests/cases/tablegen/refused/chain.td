include "parts/rows.td"

defm Table : Rows<[2, 0]>;
