"""Pages built from the store, and the plugin that shows them in Airflow."""
