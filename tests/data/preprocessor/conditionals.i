arithmetic
literals
signs
names
short_circuits
second_elif
nested
predefined
