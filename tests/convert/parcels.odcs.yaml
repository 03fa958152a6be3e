apiVersion: v3.2.0
kind: DataContract
id: parcels
version: 1.0.0
status: active
team: {name: logistics}
servers:
  - {server: dev, type: postgres, schema: dev}
  - {server: prod, type: postgres, schema: prod}
slaProperties:
  - {property: latency, value: 2, unit: d, element: parcels.sent_at}
schema:
  - name: depots
    properties:
      - {name: country, id: depot_country, physicalName: land, logicalType: string}
      - {name: code, logicalType: integer}
  - name: parcels
    physicalName: parcel
    relationships:
      - {id: known_depot, from: [parcels.country, parcels.depot], to: [depots.country, depots.code]}
    quality:
      - {id: few_rows, metric: rowCount, mustBeBetween: [1, 5]}
      - {id: not_five_rows, metric: rowCount, mustNotBe: 5}
      - {id: no_same_pair, metric: duplicateValues, arguments: {properties: [country, depot]}, mustBe: 0}
      - {id: one_same_pair, metric: duplicateValues, arguments: {properties: [country, depot]}, mustBeLessThan: 2}
      - {id: all_light, type: sql, query: "SELECT MAX(weight) < 50 FROM {object}", mustBe: true}
    properties:
      - {name: id, logicalType: integer, primaryKey: true}
      - name: label
        logicalType: string
        required: true
        unique: true
        logicalTypeOptions: {minLength: 2, maxLength: 3, pattern: "^[A-Z]+[0-9]$"}
      - name: country
        logicalType: string
        enum: [{value: DE}, {value: "NO"}]
        relationships:
          - to: schema/depots/properties/depot_country
        quality:
          - {id: valid, metric: invalidValues, arguments: {validValues: [DE, "NO"]}, mustBe: 0}
          - {id: one_invalid, metric: invalidValues, arguments: {validValues: [DE, "NO"]}, mustBeLessOrEqualTo: 1}
          - {id: quote_is_text, metric: invalidValues, arguments: {validValues: [DE, "NO", "O'X"]}, mustBeLessThan: 1, unit: percent}
          - {id: valid_in_3_0, rule: validValues, validValues: [DE, "NO"], severity: warning}
          - {id: two_letters, metric: invalidValues, arguments: {pattern: "^[A-Z]{2}$"}, mustBe: 0}
      - {name: depot, logicalType: integer, logicalTypeOptions: {format: u8}}
      - name: weight
        logicalType: number
        logicalTypeOptions: {exclusiveMinimum: 0, maximum: 31.5, multipleOf: 0.5}
        quality:
          - {id: mean, type: sql, query: "SELECT AVG({property}) FROM {object}", mustBeBetween: [1, 20]}
          - {id: sum, type: sql, query: "SELECT SUM({property}) FROM {object};", mustBeGreaterOrEqualTo: 32.5}
      - name: email
        logicalType: string
        logicalTypeOptions: {format: email}
        quality:
          - {id: no_nulls, metric: nullValues, mustBe: 0}
          - {id: under_a_fifth, metric: nullValues, mustBeLessThan: 20, unit: percent}
          - {id: up_to_a_fifth, metric: nullValues, mustBeLessOrEqualTo: 20, unit: percent}
          - {id: missing, metric: missingValues, arguments: {missingValues: [null, n/a]}, mustBeLessThan: 2}
          - {id: no_copies, metric: duplicateValues, mustBe: 0}
          - {id: one_copy, metric: duplicateValues, mustBeLessOrEqualTo: 1}
      - {name: sent_at, logicalType: timestamp, logicalTypeOptions: {timezone: true}}
