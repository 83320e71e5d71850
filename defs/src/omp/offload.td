// What a module, a function or a global says about the device that it is compiled for.

#ifndef OMP_OFFLOAD_TD
#define OMP_OFFLOAD_TD

include "omp/enums.td"

def Omp_IsDeviceAttr : Omp_StructAttr<"IsDevice", "isdevice"> {
  let summary = "Whether a module is compiled for a device";
  let description = [{
    Sits on a module as `omp.is_device`. It is the older spelling of the boolean `omp.is_target_device`, and a module
    that has both must give them one value.
  }];
  let parameters = (ins "bool":$is_device);
}

def Omp_FlagsAttr : Omp_StructAttr<"Flags", "flags"> {
  let summary = "What device code may assume about the program";
  let description = [{
    Sits on a module as `omp.flags`. Lowering makes a constant global of the device from each of the first five
    parameters, unless `no_gpu_lib` is set.

    - `debug_kind`: a mask of the device runtime's checks and traces.
    - `assume_teams_oversubscription`, `assume_threads_oversubscription`: no loop has more iterations than there are
      teams, or threads, to run it.
    - `assume_no_thread_state`: no thread changes an internal control variable.
    - `assume_no_nested_parallelism`: no parallel region starts inside another.
    - `no_gpu_lib`: no device runtime is linked.
    - `openmp_device_version`: the version of OpenMP, times ten.
  }];
  let parameters = (ins
    DefaultValuedParameter<"uint32_t", "0">:$debug_kind,
    DefaultValuedParameter<"bool", "false">:$assume_teams_oversubscription,
    DefaultValuedParameter<"bool", "false">:$assume_threads_oversubscription,
    DefaultValuedParameter<"bool", "false">:$assume_no_thread_state,
    DefaultValuedParameter<"bool", "false">:$assume_no_nested_parallelism,
    DefaultValuedParameter<"bool", "false">:$no_gpu_lib,
    DefaultValuedParameter<"uint32_t", "50">:$openmp_device_version);
}

def Omp_VersionAttr : Omp_StructAttr<"Version", "version"> {
  let summary = "The version of OpenMP that a module is written for, times ten";
  let parameters = (ins "uint32_t":$version);
}

def Omp_OffloadModuleInterface : RustOpInterface<"OffloadModuleInterface"> {
  let description = "A module that is compiled either for the host or for a device.";
  let methods = [
    RustMethod<"Returns whether the module is compiled for a device. One that does not say is for the host.",
        "fn is_device(self, cx: &Context) -> bool", [{
      let plain = self.attribute(cx, "omp.is_target_device").and_then(|flag| flag.as_bool(cx));
      let older = || Some(IsDeviceAttr::get(cx, self.attribute(cx, "omp.is_device")?)?.is_device);
      plain.or_else(older).unwrap_or(false)
    }]>,
    RustMethod<"Says whether the module is compiled for a device, in both spellings.",
        "fn set_is_device(self, cx: &mut Context, is_device: bool)", [{
      let older = IsDeviceAttr { is_device }.intern(cx);
      self.set_attribute(cx, "omp.is_device", older);
      self.set_attribute(cx, "omp.is_target_device", if is_device { Attribute::TRUE } else { Attribute::FALSE });
    }]>,
    RustMethod<"Returns whether the module is compiled for a GPU.", "fn is_gpu(self, cx: &Context) -> bool", [{
      self.attribute(cx, "omp.is_gpu") == Some(Attribute::TRUE)
    }]>,
    RustMethod<"Says whether the module is compiled for a GPU.", "fn set_is_gpu(self, cx: &mut Context, is_gpu: bool)", [{
      self.set_attribute(cx, "omp.is_gpu", if is_gpu { Attribute::TRUE } else { Attribute::FALSE });
    }]>,
    RustMethod<"Returns the module's flags, if it has any.", "fn flags(self, cx: &Context) -> Option<FlagsAttr>", [{
      FlagsAttr::get(cx, self.attribute(cx, "omp.flags")?)
    }]>,
    RustMethod<"Replaces the module's flags.", "fn set_flags(self, cx: &mut Context, flags: FlagsAttr)", [{
      let flags = flags.intern(cx);
      self.set_attribute(cx, "omp.flags", flags);
    }]>,
  ];
}

def : Attach<Omp_Dialect, Omp_OffloadModuleInterface, "builtin.module">;

def Omp_DeclareTargetAttr : Omp_StructAttr<"DeclareTarget", "declaretarget"> {
  let summary = "Makes a function or a global available on devices";
  let description = "Sits on it as `omp.declare_target`, and holds the clauses of that directive (7.8).";
  let parameters = (ins
    OptionalParameter<"DeviceTypeAttr">:$device_type,
    OptionalParameter<"DeclareTargetKindAttr">:$capture_clause,
    OptionalParameter<"std::optional<bool>">:$automap);
}

def Omp_DeclareTargetInterface : RustOpInterface<"DeclareTargetInterface"> {
  let description = "A function or a global that `declare target` can name.";
  let methods = [
    RustMethod<"Returns the clauses of the directive that names it, if one does.",
        "fn declare_target(self, cx: &Context) -> Option<DeclareTargetAttr>", [{
      DeclareTargetAttr::get(cx, self.attribute(cx, "omp.declare_target")?)
    }]>,
  ];
}

foreach op = ["func.func", "llvm.func", "llvm.mlir.global"] in
  def : Attach<Omp_Dialect, Omp_DeclareTargetInterface, op>;

#endif
