"""Prints the seconds that DXC 1.6's Linux library takes over a JSON list of requests."""
import json
import sys
import time
from ctypes import CDLL, CFUNCTYPE, byref, c_int32, c_size_t, c_void_p, c_wchar_p, create_string_buffer, addressof
from uuid import UUID

COMPILER_CLASS = UUID("73e22d93-e6ce-47f3-b5bf-f0664f39c1b0").bytes_le
COMPILER_3 = UUID("228b4687-5a6a-4730-900c-9702b2203f54").bytes_le
RESULT = UUID("58346cda-dde7-4497-9461-6f87af5e0659").bytes_le
UTF_8 = 65001
# In this release a virtual destructor takes the two slots after IUnknown's three methods.
RELEASE, FIRST_OWN = 2, 5


def method(instance, slot):
    table = c_void_p.from_address(instance.value).value
    return CFUNCTYPE(c_int32)((c_void_p * (slot + 1)).from_address(table)[slot])


library, compiler = CDLL(sys.argv[1]), c_void_p()
assert library.DxcCreateInstance(COMPILER_CLASS, COMPILER_3, byref(compiler)) == 0
compile_shader = method(compiler, FIRST_OWN)
flags = (c_wchar_p * 3)("-Trootsig_1_1", "-ERS", "-Vd")
spent = 0.0
with open(sys.argv[2], encoding="utf-8") as file:
    requests = json.load(file)
for request in requests:
    text = create_string_buffer(f'#define RS "{request["source"]}"\n'.encode())
    source, result, status = (c_size_t * 3)(addressof(text), len(text) - 1, UTF_8), c_void_p(), c_int32()
    start = time.perf_counter()
    compile_shader(compiler, source, flags, len(flags), None, RESULT, byref(result))
    spent += time.perf_counter() - start
    method(result, FIRST_OWN)(result, byref(status))
    assert status.value == 0, f"DXC rejects {request}"
    method(result, RELEASE)(result)
print(spent)
