about: The attribute cannot come after a function's storage class.
args: -T cs_6_0 -E main
hlsl: |
  static [RootSignature("CBV(b1)")] void helper() {}
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-undeclared-identifier}
  clang: {id: err_undeclared_var_use}
