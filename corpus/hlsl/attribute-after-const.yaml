about: The attribute cannot come after a variable's qualifier.
args: -T cs_6_0 -E main
hlsl: |
  const [RootSignature("CBV(b1)")] int count;
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-undeclared-identifier}
  clang: {id: err_undeclared_var_use}
