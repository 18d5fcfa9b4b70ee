softvox_test(formats softvox_formats nlohmann_json::nlohmann_json)
