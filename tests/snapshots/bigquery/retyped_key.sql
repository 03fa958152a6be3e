DROP VIEW `project`.`dq`.`dq_held_site_small`;
