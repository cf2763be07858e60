# What `cmake --install` installs, and the Debian package of the same files.
include(GNUInstallDirs)
set(id org.twintrack.TwinTrack)
set(share ${CMAKE_INSTALL_DATADIR})
set(documents ${share}/doc/twintrack)

# Debian 12's libstdc++ is older than the compiler's, so the programs bring theirs.
set(private_libraries lib/twintrack)
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so.6
    OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(REAL_PATH ${runtime} runtime)
install(FILES ${runtime} DESTINATION ${private_libraries} RENAME libstdc++.so.6)

set_target_properties(twintrack twintrack-runner PROPERTIES INSTALL_RPATH $ORIGIN/../${private_libraries})
set_target_properties(learning PROPERTIES INSTALL_RPATH $ORIGIN
    INSTALL_RPATH_USE_LINK_PATH ON) # for a LibTorch outside the system
install(TARGETS learning DESTINATION ${private_libraries})
install(TARGETS twintrack twintrack-runner)
install(FILES ${id}.desktop DESTINATION ${share}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${id}.mime.xml DESTINATION ${share}/mime/packages RENAME ${id}.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/twintrack.svg
    DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/datasets/ DESTINATION ${share}/twintrack USE_SOURCE_PERMISSIONS
    PATTERN "make*.py" EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE copyright DESTINATION ${documents})

function(install_compressed source name destination)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    add_custom_command(OUTPUT ${compressed} DEPENDS ${source} COMMAND gzip -9nc ${source} > ${compressed})
    add_custom_target(compressed_${name} DEPENDS ${compressed})
    add_dependencies(twintrack compressed_${name})
    install(FILES ${compressed} DESTINATION ${destination})
endfunction()
install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/twintrack.1 twintrack.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(${PROJECT_SOURCE_DIR}/CHANGELOG.md changelog ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME twintrack)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "TwinTrack maintainers <maintainers@twintrack.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "make a simulated vehicle drive like the real one")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "TwinTrack fits a vehicle model to drive logs, compares real with simulated
traces, and exports the parameter sheet for a simulator. It also fits tyre
models to rig data. It has a window and a command line.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see: Qt's plug-ins and words, and the report's fonts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-dejavu-core, fonts-nanum | fonts-noto-cjk, libqt6svg6, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS python3) # for the example of a simulator of your own
include(CPack)
