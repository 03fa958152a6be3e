"""The extreme date scan: plan what is due, read each table once, and sum up."""
