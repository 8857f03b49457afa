# Runs the tests of `rootsig export` outside a compiler's tree. FileCheck and `not` must be on PATH.
#
#     lit -s examples/lit -D tests=DIR -D clang=PATH
#     lit -s examples/lit -D tests=DIR -D dxc=PATH -D features=spirv,dxil-1-7
import os
import shutil

import lit.formats

config.name = "rootsig"
config.suffixes = [".hlsl"]
config.test_format = lit.formats.ShTest()
config.test_source_root = os.path.abspath(lit_config.params["tests"])
config.test_exec_root = config.test_source_root
config.available_features.update(lit_config.params.get("features", "").split(","))
config.environment.update(os.environ)

for name, substitution, suffix in [("clang", "%clang_cc1", " -cc1"), ("dxc", "%dxc", "")]:
    if program := lit_config.params.get(name):
        path = shutil.which(program) or lit_config.fatal(f"cannot find {program}")
        config.substitutions.append((substitution, os.path.abspath(path) + suffix))
