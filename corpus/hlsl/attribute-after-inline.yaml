about: The attribute cannot come between inline and the entry point's type.
args: -T cs_6_0 -E main
hlsl: |
  [numthreads(1, 1, 1)] inline [RootSignature("CBV(b1)")] void main() {}
expect:
  dxc: {id: dxc-undeclared-identifier}
  clang: {id: err_undeclared_var_use}
