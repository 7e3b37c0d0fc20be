# Installs the library, its headers, a CMake package and a pkg-config file. The prefix can be moved.

include(CMakePackageConfigHelpers)
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/tallykit")

install(TARGETS tallykit ${aeabi} EXPORT tallykit)
install(FILES include/tallykit.h include/tallykit.hpp include/tallykit.cs TYPE INCLUDE)
install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/tallykit")
install(EXPORT tallykit NAMESPACE tallykit:: FILE tallykitConfig.cmake DESTINATION "${package}")
write_basic_package_version_file(tallykitConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/tallykitConfigVersion.cmake" DESTINATION "${package}")

file(RELATIVE_PATH headers "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
set(libraries tallykit ${aeabi})
list(JOIN libraries " -l" libraries)
file(CONFIGURE OUTPUT tallykit.pc @ONLY CONTENT [[
libdir=${pcfiledir}/..
includedir=${pcfiledir}/@headers@

Name: tallykit
Description: Bowling, word-game and stealth rules
Version: @PROJECT_VERSION@
Cflags: -I${includedir}
Libs: -L${libdir} -l@libraries@
]])
install(FILES "${PROJECT_BINARY_DIR}/tallykit.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
