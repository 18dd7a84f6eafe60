"""The tower to print: a parametric model. Millimetres; z is up, and seat 1 is towards -y."""
