about: A root CBV refuses a t register, and DXC says which letter it wants.
source: CBV(t0)
expect:
  dxc: {id: dxc-wrong-register-class, code: 4617, message: "'t0'.*CBV.*b#"}
  clang: {id: err_hlsl_invalid_token}
