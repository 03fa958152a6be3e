"""ZetaSQL, BigQuery's own front end. The emulator alone would accept much that only DuckDB understands."""

import ctypes
import re
import threading

import wasmtime
from google._upb import _message
from zetasql.core import wasm_client
from zetasql.core.exceptions import ServerError
from zetasql.wasi import get_wasm_path
from zetasql.wasi._pb2.zetasql.local_service import local_service_pb2 as service
from zetasql.wasi._pb2.zetasql.public import options_pb2, type_pb2

# What BigQuery's reference documents. ZetaSQL has much more, which stays off.
FEATURES = """
    ANALYTIC_FUNCTIONS TABLESAMPLE DML_UPDATE_WITH_JOIN GROUP_BY_ROLLUP GROUPING_SETS GROUPING_BUILTIN GROUP_BY_STRUCT
    GROUP_BY_ARRAY QUALIFY PIVOT UNPIVOT IS_DISTINCT WITH_ON_SUBQUERY WITH_RECURSIVE SELECT_STAR_EXCEPT_REPLACE
    NULLS_FIRST_LAST_IN_ORDER_BY ORDER_BY_IN_AGGREGATE LIMIT_IN_AGGREGATE HAVING_IN_AGGREGATE SAFE_FUNCTION_CALL
    NULL_HANDLING_MODIFIER_IN_ANALYTIC NULL_HANDLING_MODIFIER_IN_AGGREGATE NAMED_ARGUMENTS OMIT_INSERT_COLUMN_LIST
    NUMERIC_TYPE BIGNUMERIC_TYPE DECIMAL_ALIAS CIVIL_TIME GEOGRAPHY JSON_TYPE INTERVAL_TYPE RANGE_TYPE
    PARAMETERIZED_TYPES DISABLE_FLOAT32 DATE_TIME_CONSTRUCTORS DATE_ARITHMETICS EXTENDED_DATE_TIME_SIGNATURES
    WEEK_WITH_WEEKDAY ADDITIONAL_STRING_FUNCTIONS ALLOW_REGEXP_EXTRACT_OPTIONALS CONCAT_MIXED_TYPES FORMAT_IN_CAST
    ROUND_WITH_ROUNDING_MODE ANNOTATION_FRAMEWORK COLLATION_SUPPORT BARE_ARRAY_ACCESS ALLOW_DASHES_IN_TABLE_NAME
    JSON_ARRAY_FUNCTIONS JSON_VALUE_EXTRACTION_FUNCTIONS CREATE_TABLE_PARTITION_BY CREATE_TABLE_CLUSTER_BY
    CREATE_TABLE_NOT_NULL CREATE_TABLE_FIELD_ANNOTATIONS CREATE_TABLE_AS_SELECT_COLUMN_LIST CREATE_TABLE_LIKE
    UNENFORCED_PRIMARY_KEYS COLUMN_DEFAULT_VALUE ALTER_COLUMN_SET_DATA_TYPE ALTER_TABLE_RENAME_COLUMN
"""
LANGUAGE = options_pb2.LanguageFeature
INTEGER_ALIASES = ("INT", "SMALLINT", "INTEGER", "BIGINT", "TINYINT", "BYTEINT")
KINDS = {"INTEGER": "INT64", "FLOAT": "DOUBLE", "FLOAT64": "DOUBLE", "BOOLEAN": "BOOL", "RECORD": "STRUCT"}
_NO_FUNCTIONS = re.compile(r"INSERT INTO [. ]*\([, ]*\) VALUES(\s*\([\w\s,.]*\),?)+|(CREATE|DROP) SCHEMA[\w. ]*")


class Rejected(Exception):
    pass


class _Client(wasm_client.WasmClient):
    """The stock client copies byte by byte, and compiles the module anew at each start."""

    def __init__(self):
        config = wasmtime.Config()
        config.cache = True
        wasm_client.Config = lambda: config
        super().__init__(get_wasm_path())

    def write_bytes(self, ptr, data):
        ctypes.memmove(self._address(ptr), data, len(data))

    def read_bytes(self, ptr, size):
        return ctypes.string_at(self._address(ptr), size)

    def _address(self, ptr):
        return ctypes.addressof(self.memory.data_ptr().contents) + ptr


class Analyzer:
    def __init__(self):
        _message.SetAllowOversizeProtos(True)  # a resolved tree can be deeper than protobuf's limit of 100
        self._client, self._lock = _Client(), threading.Lock()
        self._blank = service.AnalyzeRequest()
        self._language = language = self._blank.options.language_options
        language.product_mode = options_pb2.PRODUCT_EXTERNAL
        language.enabled_language_features.extend(LANGUAGE.Value(f"FEATURE_{name}") for name in FEATURES.split())
        language.reserved_keywords.append("QUALIFY")
        for name, kind in (("_PARTITIONTIME", type_pb2.TYPE_TIMESTAMP), ("_PARTITIONDATE", type_pb2.TYPE_DATE)):
            self._blank.options.ddl_pseudo_columns.add(name=name).type.type_kind = kind
        catalog = self._blank.simple_catalog
        catalog.builtin_function_options.language_options.CopyFrom(language)
        for alias in INTEGER_ALIASES:
            catalog.named_type.add(name=alias).type.type_kind = type_pb2.TYPE_INT64

    def tables(self, sql):
        if altered := re.match(r"ALTER TABLE (\S+)", sql):  # ZetaSQL lists only the tables that are read
            return [tuple(altered[1].replace("`", "").split("."))]
        request = service.ExtractTableNamesFromStatementRequest(sql_statement=sql, options=self._language)
        response = self._call("ExtractTableNamesFromStatement", request)
        return [tuple(name.table_name_segment) for name in response.table_name]

    def check(self, sql, tables, variables=()):
        """`tables` maps paths to lists of (column, type). Returns such a list for the table that `sql` creates."""
        request = service.AnalyzeRequest(sql_statement=sql)
        request.MergeFrom(self._blank)
        if _NO_FUNCTIONS.fullmatch(re.sub(r"'(?:\\.|[^'\\])*'|`[^`]*`", "", sql)):
            request.simple_catalog.ClearField("builtin_function_options")  # setting them up takes most of the time
        for name, type_ in variables:
            constant = request.simple_catalog.constant.add(name_path=[name])
            constant.type.ParseFromString(type_)
            constant.value.SetInParent()
        for (*folders, name), columns in tables.items():
            catalog = request.simple_catalog
            for folder in folders:
                catalog = next((c for c in catalog.catalog if c.name == folder), None) or catalog.catalog.add(
                    name=folder
                )
            table = catalog.table.add(name=name)
            for column, type_ in columns:
                added = table.column.add(name=column, is_pseudo_column=column.startswith("_PARTITION"))
                added.type.ParseFromString(type_)
        statement = self._call("Analyze", request).resolved_statement
        created = statement.resolved_create_statement_node.resolved_create_table_stmt_base_node
        if not (node := created.WhichOneof("node")):
            return []
        columns = getattr(created, node).parent.column_definition_list
        return [(column.name, column.type.SerializeToString()) for column in columns]

    def _call(self, method, request):
        try:
            with self._lock:
                response_type = getattr(service, f"{method}Response")
                return self._client.call_grpc_func(f"ZetaSqlLocalService_{method}", request, response_type)
        except ServerError as error:
            raise Rejected(str(error).removeprefix("[INVALID_ARGUMENT] ")) from None


def field_type(field):
    """The type of a field of the REST API, in the form that `Analyzer.check` takes."""
    type_ = type_pb2.TypeProto(type_kind=type_pb2.TypeKind.Value(f"TYPE_{KINDS.get(field.type, field.type)}"))
    for inner in field.fields or ():
        type_.struct_type.field.add(field_name=inner.name).field_type.ParseFromString(field_type(inner))
    if field.rangeElementType:
        type_.range_type.element_type.type_kind = type_pb2.TypeKind.Value(f"TYPE_{field.rangeElementType.type}")
    if field.mode == "REPEATED":
        type_ = type_pb2.TypeProto(type_kind=type_pb2.TYPE_ARRAY, array_type={"element_type": type_})
    return type_.SerializeToString()


if __name__ == "__main__":
    Analyzer()  # fills the cache of compiled code
