"""The environment variables of the programs that the plugin starts."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote, urlsplit

from qgis.core import QgsApplication, QgsSettings

from .system import SYSTEM

# QGIS sets these for its own Python, GDAL and PROJ. They would break the backend's, which are other versions.
_QGIS_OWN = (
    *("PYTHON", "VIRTUAL_ENV", "CONDA_PREFIX", "CONDA_DEFAULT_ENV"),
    *("PROJ_", "GDAL_DATA", "GDAL_DRIVER_PATH", "GDAL_PYTHON", "GDAL_FILENAME_IS_UTF8", "GEOTIFF_CSV"),
    *("LD_LIBRARY_PATH", "LD_PRELOAD", "DYLD_", "OPENSSL_ENGINES", "OPENSSL_MODULES"),
)
_CERTIFICATES = ("SSL_CERT_FILE", "SSL_CERT_DIR", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE")


def child_variables() -> dict[str, str]:
    bundle = SYSTEM.qgis_bundle(Path(QgsApplication.prefixPath()))
    return without_qgis(os.environ, bundle) | proxy_variables() | {"PYTHONUTF8": "1"}


def without_qgis(variables: Mapping[str, str], bundle: Path | None) -> dict[str, str]:
    """`variables` as they would be outside QGIS, whose own programs lie in `bundle`."""

    def in_bundle(path: str) -> bool:
        return bundle is not None and Path(path).is_relative_to(bundle)

    kept = {name: value for name, value in variables.items() if not name.startswith(_QGIS_OWN)}
    for name in _CERTIFICATES:
        if name in kept and (in_bundle(kept[name]) or not Path(kept[name]).exists()):
            del kept[name]
    kept["PATH"] = os.pathsep.join(entry for entry in kept.get("PATH", "").split(os.pathsep) if not in_bundle(entry))
    return kept


def proxy_variables() -> dict[str, str]:
    """The proxy of QGIS's network options, if one is named there."""
    settings = QgsSettings()
    settings.beginGroup("proxy")
    host, port, user, password, kind = (
        settings.value(f"proxy{key}", "", type=str) for key in ("Host", "Port", "User", "Password", "Type")
    )
    if not settings.value("proxyEnabled", False, type=bool) or not host or kind == "DefaultProxy":
        return {}
    scheme = "socks5h" if kind == "Socks5Proxy" else "http"
    login = f"{quote(user, safe='')}:{quote(password, safe='')}@" if user else ""
    address = f"{scheme}://{login}{host}{f':{port}' if port else ''}"
    exempt = ",".join(urlsplit(url).hostname or url for url in settings.value("noProxyUrls", [], type=list) if url)
    return {"HTTP_PROXY": address, "HTTPS_PROXY": address} | ({"NO_PROXY": exempt} if exempt else {})
