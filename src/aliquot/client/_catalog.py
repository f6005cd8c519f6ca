"""Offerings, presets, images and registries."""

from __future__ import annotations

import builtins

from aliquot.client._http import Namespace, path
from aliquot.client._values import Amount, Clear, Cpus, Size, body, decimal, mebibytes, milli_cpus
from aliquot.model.api.catalog import (
    Image,
    ImageCreate,
    ImageUpdate,
    Offering,
    OfferingCreate,
    OfferingUpdate,
    Preset,
    PresetCreate,
    PresetUpdate,
    RateChange,
    RegionRate,
    Registry,
    RegistrySet,
    Tier,
)


class Offerings(Namespace):
    def list(self) -> builtins.list[Offering]:
        return self._http.list(Offering, "/offerings")

    def create(
        self, name: str, *, model: str, vram: Size, rate: Amount, min_cuda: str | None = None
    ) -> Offering:
        """Prices a card model before its cards arrive."""
        request = body(
            OfferingCreate,
            name=name,
            model=model,
            vram_mib=mebibytes(vram),
            rate=decimal(rate),
            min_cuda=min_cuda,
        )
        return self._http.post(Offering, "/offerings", request)

    def update(
        self,
        offering: str,
        *,
        name: str | None = None,
        rate: Amount | None = None,
        spot_factor: float | None = None,
        min_cuda: str | Clear | None = None,
        cpu_per_card: Cpus | None = None,
        memory_per_card: Size | None = None,
        enabled: bool | None = None,
    ) -> Offering:
        request = body(
            OfferingUpdate,
            name=name,
            rate=decimal(rate),
            spot_factor=spot_factor,
            min_cuda=min_cuda,
            cpu_milli_per_card=milli_cpus(cpu_per_card),
            memory_mib_per_card=mebibytes(memory_per_card),
            enabled=enabled,
        )
        return self._http.call("PATCH", Offering, path("offerings", offering), request)

    def set_region_rate(self, offering: str, region: str, rate: Amount | Clear) -> Offering:
        """With `CLEAR`, the region has the offering's own rate again."""
        request = body(RegionRate, rate=decimal(rate))
        return self._http.call(
            "PUT", Offering, path("offerings", offering, "rates", region), request
        )

    def rates(self, offering: str) -> builtins.list[RateChange]:
        """Every rate that it has had, newest first."""
        return self._http.list(RateChange, path("offerings", offering, "rates"))


class Presets(Namespace):
    def list(self) -> builtins.list[Preset]:
        return self._http.list(Preset, "/presets")

    def create(
        self,
        name: str,
        *,
        tier: Tier,
        cpu: Cpus | None = None,
        memory: Size | None = None,
        default: bool = False,
    ) -> Preset:
        """Without `cpu` or `memory`, it gets the tier's share of what a card comes with."""
        request = body(
            PresetCreate,
            name=name,
            tier=tier,
            cpu_milli=milli_cpus(cpu),
            memory_mib=mebibytes(memory),
            default=default,
        )
        return self._http.post(Preset, "/presets", request)

    def update(
        self,
        preset: str,
        *,
        cpu: Cpus | Clear | None = None,
        memory: Size | Clear | None = None,
        default: bool = False,
    ) -> Preset:
        request = body(
            PresetUpdate,
            cpu_milli=milli_cpus(cpu),
            memory_mib=mebibytes(memory),
            default=default or None,
        )
        return self._http.call("PATCH", Preset, path("presets", preset), request)

    def delete(self, preset: str) -> None:
        self._http.send("DELETE", path("presets", preset))


class Images(Namespace):
    def list(self) -> builtins.list[Image]:
        return self._http.list(Image, "/images")

    def create(
        self,
        name: str,
        reference: str,
        *,
        description: str | None = None,
        min_cuda: str | None = None,
        default: bool = False,
    ) -> Image:
        request = body(
            ImageCreate,
            name=name,
            reference=reference,
            description=description,
            min_cuda=min_cuda,
            default=default,
        )
        return self._http.post(Image, "/images", request)

    def update(
        self,
        image: str,
        *,
        reference: str | None = None,
        description: str | None = None,
        min_cuda: str | Clear | None = None,
        default: bool | None = None,
    ) -> Image:
        request = body(
            ImageUpdate,
            reference=reference,
            description=description,
            min_cuda=min_cuda,
            default=default,
        )
        return self._http.call("PATCH", Image, path("images", image), request)

    def delete(self, image: str) -> None:
        self._http.send("DELETE", path("images", image))


class Registries(Namespace):
    def list(self) -> builtins.list[Registry]:
        return self._http.list(Registry, "/registries")

    def set(
        self, host: str, username: str, password: str, *, organization: str | None = None
    ) -> Registry:
        """Images from `host` are pulled with this login: everyone's, or one organization's."""
        request = body(
            RegistrySet, host=host, username=username, password=password, organization=organization
        )
        return self._http.post(Registry, "/registries", request)

    def delete(self, registry: str) -> None:
        self._http.send("DELETE", path("registries", registry))
